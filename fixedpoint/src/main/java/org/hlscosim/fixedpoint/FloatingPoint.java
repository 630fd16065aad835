package org.hlscosim.fixedpoint;

/** The IEEE 754 binary formats. */
enum FloatingPoint {
    FLOAT(24, 149),
    DOUBLE(53, 1074);

    /** A signed width that holds a double's {@link #significand}. */
    static final int SIGNIFICAND_BITS = 54;

    private static final int STORED_BITS = 52;

    private final int precision;
    private final int subnormalFractionBits;

    FloatingPoint(int precision, int subnormalFractionBits) {
        this.precision = precision;
        this.subnormalFractionBits = subnormalFractionBits;
    }

    /** {@code raw * 2^-fractionBits}, rounded once, to this format's precision with ties to even. */
    double nearest(WideInt raw, int fractionBits) {
        if (raw.bitLength() <= precision && Math.abs(fractionBits) <= Float.MAX_EXPONENT) {
            // Such a value is a double as it stands.
            return Math.scalb((double) raw.low(), -fractionBits);
        }
        WideInt magnitude = raw.abs();
        int dropped = Math.max(0, Math.max(magnitude.bitLength() - precision, fractionBits - subnormalFractionBits));
        long significand =
                ExactCast.round(magnitude, dropped, Quantization.AP_RND_CONV).low();
        return Math.copySign(Math.scalb((double) significand, dropped - fractionBits), raw.signum());
    }

    /** The whole number that, times {@code 2^lastBit(value)}, is a finite double. */
    static long significand(double value) {
        long bits = Double.doubleToRawLongBits(value);
        long implied = Math.getExponent(value) < Double.MIN_EXPONENT ? 0 : 1L << STORED_BITS;
        return (((bits & ((1L << STORED_BITS) - 1)) | implied) ^ (bits >> 63)) - (bits >> 63);
    }

    /** The power of two that a double's last significand bit is worth. */
    static int lastBit(double value) {
        return Math.max(Math.getExponent(value), Double.MIN_EXPONENT) - STORED_BITS;
    }
}
