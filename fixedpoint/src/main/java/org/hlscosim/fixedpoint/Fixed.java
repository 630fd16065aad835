package org.hlscosim.fixedpoint;

import java.math.BigDecimal;
import java.math.BigInteger;

/** An immutable value of an ap type. */
public final class Fixed {
    private final FixedFormat format;
    private final BigInteger raw;

    Fixed(FixedFormat format, BigInteger raw) {
        this.format = format;
        this.raw = raw;
    }

    public FixedFormat format() {
        return format;
    }

    /** The value in units of the last bit; negative for a negative value. */
    public BigInteger raw() {
        return raw;
    }

    /** The low 64 bits of {@link #raw()}. */
    public long rawLong() {
        return raw.longValue();
    }

    /** The bit pattern, never negative. */
    public BigInteger bits() {
        return raw.signum() < 0 ? raw.add(BigInteger.ONE.shiftLeft(format.width())) : raw;
    }

    /** The bit pattern as {@code 0x} and one lower-case digit for every four bits. */
    public String toHex() {
        String digits = bits().toString(16);
        return "0x" + "0".repeat((format.width() + 3) / 4 - digits.length()) + digits;
    }

    /** Quantizes, then handles overflow: 1.25 into {@code ap_fixed<3,2,AP_RND>} is 1.5. Never throws. */
    public Fixed castTo(FixedFormat target) {
        return target.equals(format) ? this : new Fixed(target, ExactCast.cast(raw, format.fractionBits(), target));
    }

    /** The exact value. */
    public BigDecimal toBigDecimal() {
        int fractionBits = format.fractionBits();
        return fractionBits <= 0
                ? new BigDecimal(raw.shiftLeft(-fractionBits))
                : new BigDecimal(raw.multiply(BigInteger.valueOf(5).pow(fractionBits)), fractionBits);
    }

    /** The exact value in decimal, without an exponent or trailing zeros. */
    public String toDecimal() {
        return toBigDecimal().stripTrailingZeros().toPlainString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Fixed that && format.equals(that.format) && raw.equals(that.raw);
    }

    @Override
    public int hashCode() {
        return 31 * format.hashCode() + raw.hashCode();
    }

    /** As in {@code 1.25 (0x28, ap_fixed<8,3>)}. */
    @Override
    public String toString() {
        return toDecimal() + " (" + toHex() + ", " + format + ")";
    }
}
