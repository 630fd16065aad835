package org.hlscosim.fixedpoint.loops;

/** Loops over the first {@code n} values of planes that each hold one digit of wider values. */
public final class DigitLoops extends Loops {
    private DigitLoops() {}

    /** Moves what {@code digit} holds beyond its {@code bits} into the next one. */
    public static void carry(long[] digit, long[] next, int bits, long mask, int n) {
        for (int i = 0; i < n; i++) {
            long value = digit[i];
            next[i] += value >> bits;
            digit[i] = value & mask;
        }
    }

    /** Reduces dropped bits to the two that rounding needs: the first, and whether any other is set. */
    public static void guardAndSticky(long[] others, long[] guardDigit, int guardBit, int n) {
        for (int i = 0; i < n; i++) {
            others[i] = (((guardDigit[i] >> guardBit) & 1) << 1) | (-others[i] >>> 63);
        }
    }

    /** Rounds the lowest digit of a floor, given the digit that has the deciding bit, and the dropped bits. */
    public static void roundDigits(long[] lowest, long[] deciding, long[] dropped, Rounding rounding, int n) {
        int right = rounding.shift();
        long bias = rounding.bias();
        int decider = rounding.decider();
        long change = rounding.change();
        for (int i = 0; i < n; i++) {
            lowest[i] += (dropped[i] + bias + ((deciding[i] >> decider) & change)) >> right;
        }
    }

    /**
     * Takes {@code x - min} and {@code max - x} one digit further. After the top digit, with a shift of 63, the borrows
     * are all ones where the value is outside.
     */
    public static void borrow(long[] under, long[] over, long[] digit, Limits limits, int shift, int n) {
        long min = limits.min();
        long max = limits.max();
        for (int i = 0; i < n; i++) {
            long value = digit[i];
            under[i] = (under[i] + (value - min)) >> shift;
            over[i] = (over[i] + (max - value)) >> shift;
        }
    }

    /** All ones where the two bits differ, inverted by {@code invert}. */
    public static void bitsDiffer(long[] out, long[] x, int xBit, long[] y, int yBit, long invert, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = -(((x[i] >> xBit) ^ (y[i] >> yBit)) & 1) ^ invert;
        }
    }

    /** Inverts the values where {@code flip} is set and they are outside. */
    public static void flipOutside(long[] x, long[] flip, long[] under, long[] over, int n) {
        for (int i = 0; i < n; i++) {
            x[i] ^= flip[i] & (under[i] | over[i]);
        }
    }

    /** Where a value is outside, it keeps the {@code kept} bits under one of two patterns. */
    public static void replaceOutside(long[] x, long[] under, long[] over, Limits limits, int n) {
        long lost = ~limits.kept();
        long below = limits.below();
        long above = limits.above();
        for (int i = 0; i < n; i++) {
            x[i] = (x[i] & ~((under[i] | over[i]) & lost)) | (under[i] & below) | (over[i] & above);
        }
    }

    /** Moves x left, and puts {@code digit >> down} in the bits that this frees. */
    public static void shiftIn(long[] x, int up, long[] digit, int down, int n) {
        for (int i = 0; i < n; i++) {
            x[i] = (x[i] << up) | (digit[i] >> down);
        }
    }

    /** Keeps the bits below {@code low}, and clamps the number above them to -2..1. */
    public static void clampAbove(long[] x, int low, int n) {
        for (int i = 0; i < n; i++) {
            long high = x[i] >> low;
            x[i] -= (high - Masks.clamp(high, -2, 1)) << low;
        }
    }

    /** Sets the last bit where {@code digit & mask} is not zero. */
    public static void stick(long[] x, long[] digit, long mask, int n) {
        for (int i = 0; i < n; i++) {
            x[i] |= -(digit[i] & mask) >>> 63;
        }
    }
}
