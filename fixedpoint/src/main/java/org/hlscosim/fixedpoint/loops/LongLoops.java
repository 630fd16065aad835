package org.hlscosim.fixedpoint.loops;

/** Loops over the first {@code n} values of 64-bit lanes; see {@link IntLoops} for those of the same name. */
public final class LongLoops {
    private LongLoops() {}

    public static void field(long[] out, long[] x, int shift, long min, long mask, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = (((x[i] >> shift) - min) & mask) + min;
        }
    }

    public static void addField(long[] sum, long[] x, int shift, long mask, long factor, int n) {
        for (int i = 0; i < n; i++) {
            sum[i] += ((x[i] >> shift) & mask) * factor;
        }
    }

    public static void addProduct(long[] sum, long[] a, long[] b, long sign, int n) {
        for (int i = 0; i < n; i++) {
            sum[i] += a[i] * b[i] * sign;
        }
    }

    /** Moves what {@code digit} holds beyond its {@code bits} into the next one. */
    public static void carry(long[] digit, long[] next, int bits, long mask, int n) {
        for (int i = 0; i < n; i++) {
            long value = digit[i];
            next[i] += value >> bits;
            digit[i] = value & mask;
        }
    }

    public static void round(
            long[] out, long[] x, long[] addend, long addendFactor, int left, Rounding rounding, int n) {
        int right = rounding.shift();
        long dropped = rounding.droppedMask();
        long bias = rounding.bias();
        int decider = rounding.decider();
        long change = rounding.change();
        for (int i = 0; i < n; i++) {
            long value = x[i] << left;
            long floor = (value >> right) - addend[i] * addendFactor;
            out[i] = floor - (((~value & dropped) - ((floor >> decider) & change) - bias) >> right);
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

    public static void clamp(long[] x, long min, long max, int n) {
        for (int i = 0; i < n; i++) {
            x[i] = clamp(x[i], min, max);
        }
    }

    public static void saturatingStep(long[] sum, long[] a, long[] b, Rounding rounding, long min, long max, int n) {
        int shift = rounding.shift();
        long bias = rounding.bias();
        for (int i = 0; i < n; i++) {
            sum[i] = clamp(sum[i] + ((a[i] * b[i] + bias) >> shift), min, max);
        }
    }

    private static long clamp(long value, long min, long max) {
        long pastMax = value - max;
        long shortOfMin = (min - max) - (pastMax & (pastMax >> 63));
        return min - (shortOfMin & (shortOfMin >> 63));
    }

    /**
     * Takes {@code x - min} and {@code max - x} one digit further. After the top digit, with a shift of 63, the borrows
     * are all ones where the value is outside.
     */
    public static void borrow(long[] under, long[] over, long[] digit, long min, long max, int shift, int n) {
        for (int i = 0; i < n; i++) {
            long value = digit[i];
            under[i] = (under[i] + (value - min)) >> shift;
            over[i] = (over[i] + (max - value)) >> shift;
        }
    }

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
    public static void replaceOutside(long[] x, long[] under, long[] over, long kept, long below, long above, int n) {
        long lost = ~kept;
        for (int i = 0; i < n; i++) {
            x[i] = (x[i] & ~((under[i] | over[i]) & lost)) | (under[i] & below) | (over[i] & above);
        }
    }

    public static long countNonZero(long[] x, long mask, int n) {
        long count = 0;
        for (int i = 0; i < n; i++) {
            long bits = x[i] & mask;
            count += (bits | -bits) >>> 63;
        }
        return count;
    }

    /** The total of {@code (x >> shift) & mask}. */
    public static long total(long[] x, int shift, long mask, int n) {
        long total = 0;
        for (int i = 0; i < n; i++) {
            total += (x[i] >> shift) & mask;
        }
        return total;
    }
}
