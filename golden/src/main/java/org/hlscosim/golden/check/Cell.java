package org.hlscosim.golden.check;

import java.math.BigInteger;
import java.util.Objects;
import java.util.function.IntFunction;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.ElementMap;
import org.hlscosim.model.port.ScalarType;
import org.jspecify.annotations.Nullable;

/**
 * One output value of a call, as both sides have it. The codes are raw values; a float's are its bits.
 *
 * @param before what the place held before the call; null in a stream, and for a returned value
 * @param exact the reference's value before it was rounded to the kernel's type, in last places; NaN if unknown
 * @param wrong whether the two differ by more than is allowed
 */
public record Cell(
        Site site,
        int word,
        BigInteger expected,
        BigInteger actual,
        @Nullable BigInteger before,
        double exact,
        boolean wrong) {
    /**
     * Where in a port's words a value lies.
     *
     * @param series what like values share, as in {@code y.re}
     * @param nameAt a word's value as people call it
     */
    public record Site(
            String port,
            int portWords,
            String series,
            ElementMap.Field field,
            boolean sideChannel,
            IntFunction<String> nameAt) {}

    public String series() {
        return site.series();
    }

    public int width() {
        return site.field().width();
    }

    /** Whether it is an integer, a fixed-point value or a float. */
    public boolean isNumber() {
        ScalarType type = site.field().type();
        return type != null
                && !site.sideChannel()
                && type.kind() != ScalarType.Kind.FLAG
                && type.names().isEmpty();
    }

    public boolean isFloat() {
        return isNumber() && type().isFloat();
    }

    /** The type of a number. */
    public ScalarType type() {
        return Objects.requireNonNull(site.field().type());
    }

    /** The expected number: a float's value, and otherwise a count of last places. */
    public double want() {
        return Double.isNaN(exact) ? number(expected) : exact;
    }

    /** The actual number, in the units of {@link #want}. */
    public double got() {
        return number(actual);
    }

    private double number(BigInteger code) {
        return isFloat() ? type().realOf(code) : code.doubleValue();
    }

    /** Actual minus expected, in last places; NaN if it is no number. */
    public double error() {
        if (isFloat()) {
            return (got() - want()) / (width() == Float.SIZE ? Math.ulp((float) want()) : Math.ulp(want()));
        }
        return !isNumber()
                ? Double.NaN
                : Double.isNaN(exact) ? actual.subtract(expected).doubleValue() : got() - exact;
    }

    /** Whether a code is one at which an ap type saturates, by any mode but to zero. */
    public boolean isLimit(BigInteger code) {
        if (!isNumber() || isFloat()) {
            return false;
        }
        FixedFormat format = type().storage();
        return code.equals(format.maxRaw())
                || code.compareTo(format.signed() ? format.maxRaw().negate() : BigInteger.ZERO) <= 0;
    }

    public WrongValue toWrongValue() {
        return new WrongValue(
                site.port(),
                word,
                site.portWords(),
                site.nameAt().apply(word),
                render(expected),
                render(actual),
                error());
    }

    private String render(BigInteger code) {
        return site.field()
                .render()
                .apply(FixedFormat.apUint(width()).fromBits(code).bits());
    }
}
