package org.hlscosim.fixedpoint;

/**
 * A complex value whose parts share one ap type. Operators are exact and grow the type; {@link #castTo} requantizes.
 * That is the arithmetic of a datapath written part by part, not that of {@code std::complex<T>}, whose operators cast
 * back to {@code T}.
 *
 * <pre>{@code
 * FixedFormat part = FixedFormat.parse("ap_fixed<8,4>");
 * Complex z = Complex.of(part, 1.5, -2);
 * Complex power = z.multiply(z.conjugate());
 * power.re().toDecimal(); // => 6.25
 * power.castTo(part); // => 6.25 + 0i (0x64, 0x00, ap_fixed<8,4>)
 * }</pre>
 */
public record Complex(Fixed re, Fixed im) {
    /** Throws {@link IllegalArgumentException} if the parts differ in type. */
    public Complex {
        if (!re.hasFormatOf(im)) {
            throw new IllegalArgumentException(
                    "the parts of a complex value must have one type, not " + re.format() + " and " + im.format());
        }
    }

    /** Converts both parts by value. */
    public static Complex of(FixedFormat format, double re, double im) {
        return new Complex(format.valueOf(re), format.valueOf(im));
    }

    public static Complex zero(FixedFormat format) {
        return new Complex(format.zero(), format.zero());
    }

    /** The type of each part. */
    public FixedFormat format() {
        return re.format();
    }

    public Complex add(Complex other) {
        return new Complex(re.add(other.re), im.add(other.im));
    }

    public Complex subtract(Complex other) {
        return new Complex(re.subtract(other.re), im.subtract(other.im));
    }

    /** The exact product: one bit wider than a product of parts, and signed, so two bits if those are unsigned. */
    public Complex multiply(Complex other) {
        Fixed real = re.multiply(other.re).subtract(im.multiply(other.im));
        Fixed imaginary = re.multiply(other.im).add(im.multiply(other.re));
        if (!imaginary.isUnsigned()) {
            return new Complex(real, imaginary);
        }
        FixedFormat signed = FixedFormat.plain(
                Shape.union(real.format().shape(), imaginary.format().shape()));
        return new Complex(real.castTo(signed), imaginary.castTo(signed));
    }

    /** Scales both parts, exactly. */
    public Complex multiply(Fixed factor) {
        return new Complex(re.multiply(factor), im.multiply(factor));
    }

    public Complex negate() {
        return new Complex(re.negate(), im.negate());
    }

    /** The exact conjugate, in the type of {@link Fixed#negate()}: the most negative imaginary part does not wrap. */
    public Complex conjugate() {
        return new Complex(re.widenedAsIfNegated(), im.negate());
    }

    /** {@code re * re + im * im}, exact. */
    public Fixed norm() {
        return re.multiply(re).add(im.multiply(im));
    }

    /**
     * The same value in a type that holds every value of this one.
     *
     * @throws IllegalArgumentException if the target has less range or fewer fraction bits, whatever this value is
     */
    public Complex widen(FixedFormat target) {
        FixedFormat format = format();
        if (target.fractionBits() < format.fractionBits()
                || format.min().castAndReport(target).overflowed()
                || format.max().castAndReport(target).overflowed()) {
            throw new IllegalArgumentException(
                    target + " does not hold every value of " + format + "; use castTo to requantize");
        }
        return castTo(target);
    }

    /** Requantizes each part, as {@link Fixed#castTo} does. */
    public Complex castTo(FixedFormat target) {
        return new Complex(re.castTo(target), im.castTo(target));
    }

    /** As in {@code 1.5 - 2i (0x18, 0xe0, ap_fixed<8,4>)}. */
    @Override
    public String toString() {
        return re.toDecimal() + (im.signum() < 0 ? " - " : " + ")
                + im.toBigDecimal().abs().toPlainString() + "i (" + re.toHex() + ", " + im.toHex() + ", " + format()
                + ")";
    }
}
