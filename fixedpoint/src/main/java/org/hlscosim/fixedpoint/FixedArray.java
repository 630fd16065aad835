package org.hlscosim.fixedpoint;

import org.jspecify.annotations.Nullable;

/**
 * An array of real values of one ap type.
 *
 * <pre>{@code
 * FixedFormat sample = FixedFormat.parse("ap_fixed<8,3,AP_RND,AP_SAT>");
 * FixedArray x = FixedArray.of(sample, 0.5, -1.25, 3);
 * x.multiply(x); // => [0.25, 1.5625, 9] (3 of ap_fixed<16,6>)
 * x.multiply(x).castTo(sample).get(2).toDecimal(); // => 3.96875
 * x.dot(x, FixedFormat.apFixed(20, 10)).toDecimal(); // => 10.8125
 * }</pre>
 */
public final class FixedArray extends ApArray<FixedArray, Fixed> {
    private FixedArray(FixedFormat format, int length) {
        super(format, 1);
        storage.resize(length);
    }

    public static FixedArray zeros(FixedFormat format, int length) {
        return new FixedArray(format, 0).zerosOf(format, length);
    }

    /**
     * Converts the exact value of each double.
     *
     * @throws IllegalArgumentException for NaN and the infinities
     */
    public static FixedArray of(FixedFormat format, double... values) {
        return of(format, values, null);
    }

    /** {@link #of(FixedFormat, double...)}, adding what it loses to {@code counts}, if there are any. */
    public static FixedArray of(FixedFormat format, double[] values, @Nullable CastCounts counts) {
        FixedArray array = new FixedArray(format, values.length);
        Doubles.read(values, array, counts);
        return array;
    }

    /** The values whose patterns are the low bits of these, sign-extended if there are too few. */
    public static FixedArray fromBits(FixedFormat format, long... patterns) {
        FixedArray array = new FixedArray(format, patterns.length);
        Conversions.fromBits(patterns, array);
        return array;
    }

    static FixedArray partOf(ComplexArray source, int part) {
        FixedArray array = new FixedArray(source.format, source.length());
        Conversions.copyPart(source, part, array, 0);
        return array;
    }

    /** The nearest doubles, with ties to even. */
    public double[] toDoubles() {
        return Doubles.of(this);
    }

    /**
     * Each element's {@link Fixed#rawLong()}.
     *
     * @throws IllegalArgumentException if the format is wider than 64 bits
     */
    public long[] toRawLongs() {
        return Conversions.toRawLongs(this);
    }

    @Override
    FixedArray empty(FixedFormat elementFormat) {
        return new FixedArray(elementFormat, 0);
    }

    @Override
    Fixed element(Fixed[] ofParts) {
        return ofParts[0];
    }

    @Override
    Fixed part(Fixed element, int part) {
        return element;
    }

    @Override
    FixedFormat productFormat(FixedFormat other) {
        return format.productFormat(other);
    }
}
