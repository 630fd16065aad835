package org.hlscosim.fixedpoint;

import java.math.BigInteger;

/**
 * An ap type. A value of it is {@code raw * 2^-fractionBits()}, with {@code raw} a {@link #width()}-bit integer.
 *
 * @param integer whether this is {@code ap_int} or {@code ap_uint}, which truncate toward zero and always wrap
 * @param integerBits bits left of the binary point, the sign included; may be negative or above the width
 */
public record FixedFormat(
        boolean integer,
        boolean signed,
        int width,
        int integerBits,
        Quantization quantization,
        Overflow overflow,
        int saturationBits) {
    /** The widest type. */
    public static final int MAX_WIDTH = 32_768;

    public FixedFormat {
        if (width < 1 || width > MAX_WIDTH) {
            throw new IllegalArgumentException("width " + width + " must be in 1.." + MAX_WIDTH);
        }
    }

    /** {@code ap_int<width>}. */
    public static FixedFormat apInt(int width) {
        return new FixedFormat(true, true, width, width, Quantization.AP_TRN, Overflow.AP_WRAP, 0);
    }

    /** {@code ap_uint<width>}. */
    public static FixedFormat apUint(int width) {
        return new FixedFormat(true, false, width, width, Quantization.AP_TRN, Overflow.AP_WRAP, 0);
    }

    /** {@code ap_fixed<width,integerBits>}. */
    public static FixedFormat apFixed(int width, int integerBits) {
        return new FixedFormat(false, true, width, integerBits, Quantization.AP_TRN, Overflow.AP_WRAP, 0);
    }

    /** {@code ap_ufixed<width,integerBits>}. */
    public static FixedFormat apUfixed(int width, int integerBits) {
        return new FixedFormat(false, false, width, integerBits, Quantization.AP_TRN, Overflow.AP_WRAP, 0);
    }

    /** This fixed-point type with other modes. */
    public FixedFormat withModes(Quantization newQuantization, Overflow newOverflow) {
        return new FixedFormat(integer, signed, width, integerBits, newQuantization, newOverflow, saturationBits);
    }

    public int fractionBits() {
        return width - integerBits;
    }

    public BigInteger minRaw() {
        return signed ? BigInteger.ONE.shiftLeft(width - 1).negate() : BigInteger.ZERO;
    }

    public BigInteger maxRaw() {
        return BigInteger.ONE.shiftLeft(signed ? width - 1 : width).subtract(BigInteger.ONE);
    }

    /** The value whose pattern is the low {@link #width()} bits of {@code bits}. */
    public Fixed fromBits(long bits) {
        return fromBits(BigInteger.valueOf(bits));
    }

    /** The value whose pattern is the low {@link #width()} bits of {@code bits}. */
    public Fixed fromBits(BigInteger bits) {
        return new Fixed(this, ExactCast.wrap(bits, this));
    }

    /** The C++ name, without spaces or default modes. */
    @Override
    public String toString() {
        if (integer) {
            return (signed ? "ap_int<" : "ap_uint<") + width + ">";
        }
        boolean plain = quantization == Quantization.AP_TRN && overflow == Overflow.AP_WRAP && saturationBits == 0;
        return (signed ? "ap_fixed<" : "ap_ufixed<") + width + "," + integerBits
                + (plain ? "" : "," + quantization + "," + overflow)
                + (saturationBits == 0 ? "" : "," + saturationBits) + ">";
    }
}
