package org.hlscosim.fixedpoint;

/**
 * An array of complex values whose parts share one ap type.
 *
 * <pre>{@code
 * FixedFormat part = FixedFormat.parse("ap_fixed<8,4>");
 * ComplexArray z = ComplexArray.of(FixedArray.of(part, 1.5, 0), FixedArray.of(part, -2, 1));
 * z.multiply(z.conjugate()).re(); // => [6.25, 1] (2 of ap_fixed<18,10>)
 * }</pre>
 */
public final class ComplexArray extends ApArray<ComplexArray, Complex> {
    private ComplexArray(FixedFormat format) {
        super(format, 2);
    }

    public static ComplexArray zeros(FixedFormat format, int length) {
        return new ComplexArray(format).zerosOf(format, length);
    }

    /** A copy of these parts, which must have one format and one length. */
    public static ComplexArray of(FixedArray re, FixedArray im) {
        im.requireLength(re.length());
        ComplexArray array = new ComplexArray(new Complex(re.format.zero(), im.format.zero()).format());
        array.storage.resize(re.length());
        Conversions.copyPart(re, 0, array, 0);
        Conversions.copyPart(im, 0, array, 1);
        return array;
    }

    /** A copy of the real parts. */
    public FixedArray re() {
        return FixedArray.partOf(this, 0);
    }

    /** A copy of the imaginary parts. */
    public FixedArray im() {
        return FixedArray.partOf(this, 1);
    }

    /** The exact conjugates. */
    public ComplexArray conjugate() {
        return Elementwise.negate(
                this, 1, empty(Complex.zero(format).conjugate().format()));
    }

    @Override
    ComplexArray empty(FixedFormat elementFormat) {
        return new ComplexArray(elementFormat);
    }

    @Override
    Complex element(Fixed[] ofParts) {
        return new Complex(ofParts[0], ofParts[1]);
    }

    @Override
    Fixed part(Complex element, int part) {
        return part == 0 ? element.re() : element.im();
    }

    @Override
    FixedFormat productFormat(FixedFormat other) {
        return Complex.zero(format).multiply(Complex.zero(other)).format();
    }
}
