package org.hlscosim.fixedpoint.loops;

/** Loops over the first {@code n} values of 32-bit lanes. An output may be one of the inputs. */
public final class IntLoops {
    /** The bits in half a lane. */
    public static final int HALF = 16;

    public static final int HALF_MASK = (1 << HALF) - 1;
    public static final int HALF_MIN = -1 << (HALF - 1);

    private IntLoops() {}

    /** Bits of {@code x} from {@code shift} up, wrapped into {@code min..min + mask}. */
    public static void field(int[] out, int[] x, int shift, int min, int mask, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = (((x[i] >> shift) - min) & mask) + min;
        }
    }

    /** Moves the two fields of each value, read as {@link #field} would, into its low and its high half. */
    public static void alignHalves(int[] x, int shift, int min, int mask, int n) {
        for (int i = 0; i < n; i++) {
            int both = x[i];
            x[i] = ((((both - min) & mask) + min) & HALF_MASK) | (((((both >> shift) - min) & mask) + min) << HALF);
        }
    }

    public static void addField(int[] sum, int[] x, int mask, int factor, int n) {
        for (int i = 0; i < n; i++) {
            sum[i] += (x[i] & mask) * factor;
        }
    }

    public static void addProduct(int[] sum, int[] a, int[] b, int sign, int n) {
        for (int i = 0; i < n; i++) {
            sum[i] += a[i] * b[i] * sign;
        }
    }

    /** Adds {@code a * b} to a sum kept as its low 32 bits and, without carries, its high part. */
    public static void carrySave(int[] low, int[] high, int[] a, int[] b, int n) {
        for (int i = 0; i < n; i++) {
            int term = a[i] * b[i];
            low[i] += term;
            high[i] += term >> HALF;
        }
    }

    /** Likewise {@code a * b - sign * c * d}, which may reach 2^31: one less still fits a lane. */
    public static void carrySavePair(int[] low, int[] high, int[] a, int[] b, int[] c, int[] d, int sign, int n) {
        for (int i = 0; i < n; i++) {
            int term = a[i] * b[i] - c[i] * d[i] * sign;
            low[i] += term;
            high[i] += (term - 1) >> HALF;
        }
    }

    /** {@link #carrySavePair} on the halves of each lane: {@code x.low * y.low - sign * x.high * y.high}. */
    public static void carrySaveStraight(int[] low, int[] high, int[] x, int[] y, int sign, int n) {
        for (int i = 0; i < n; i++) {
            // Two halves extended alike would have the JIT try 16-bit lanes, and give up.
            int yLow = ((y[i] ^ -HALF_MIN) & HALF_MASK) + HALF_MIN;
            int term = (x[i] << HALF >> HALF) * yLow - (x[i] >> HALF) * sign * (y[i] >> HALF);
            low[i] += term;
            high[i] += (term - 1) >> HALF;
        }
    }

    /** Likewise {@code x.high * y.low - sign * x.low * y.high}. */
    public static void carrySaveCrossed(int[] low, int[] high, int[] x, int[] y, int sign, int n) {
        for (int i = 0; i < n; i++) {
            int term = (x[i] >> HALF) * (y[i] << HALF >> HALF) - (x[i] << HALF >> HALF) * (y[i] >> HALF) * sign;
            low[i] += term;
            high[i] += (term - 1) >> HALF;
        }
    }

    /** The value of a carry-save sum of up to 2^14 terms. */
    public static void resolve(long[] out, int[] low, int[] high, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = ((long) high[i] << HALF) + (low[i] - (high[i] << HALF));
        }
    }

    /** {@code x * 2^(left - right) - addend * addendFactor}, rounded. */
    public static void round(int[] out, int[] x, int[] addend, int addendFactor, int left, Rounding rounding, int n) {
        int right = rounding.shift();
        int dropped = (int) rounding.droppedMask();
        int bias = (int) rounding.bias();
        int decider = rounding.decider();
        int change = (int) rounding.change();
        for (int i = 0; i < n; i++) {
            int value = x[i] << left;
            int floor = (value >> right) - addend[i] * addendFactor;
            out[i] = floor - (((~value & dropped) - ((floor >> decider) & change) - bias) >> right);
        }
    }

    /** Needs one spare bit above the values and the limits. */
    public static void clamp(int[] x, int min, int max, int n) {
        for (int i = 0; i < n; i++) {
            x[i] = clamp(x[i], min, max);
        }
    }

    /** The commonest cast in one pass: {@link #round} to the right, then {@link #clamp(int[], int, int, int)}. */
    public static void roundAndClamp(int[] out, int[] x, Rounding rounding, int min, int max, int n) {
        int right = rounding.shift();
        int dropped = (int) rounding.droppedMask();
        int bias = (int) rounding.bias();
        int decider = rounding.decider();
        int change = (int) rounding.change();
        for (int i = 0; i < n; i++) {
            int value = x[i];
            int floor = value >> right;
            out[i] = clamp(floor - (((~value & dropped) - ((floor >> decider) & change) - bias) >> right), min, max);
        }
    }

    /** One step of an accumulator that rounds by a constant bias and saturates. */
    public static void saturatingStep(int[] sum, int[] a, int[] b, Rounding rounding, int min, int max, int n) {
        int shift = rounding.shift();
        int bias = (int) rounding.bias();
        for (int i = 0; i < n; i++) {
            sum[i] = clamp(sum[i] + ((a[i] * b[i] + bias) >> shift), min, max);
        }
    }

    private static int clamp(int value, int min, int max) {
        int pastMax = value - max;
        int shortOfMin = (min - max) - (pastMax & (pastMax >> 31));
        return min - (shortOfMin & (shortOfMin >> 31));
    }

    /** All ones where the two bits differ, inverted by {@code invert}. */
    public static void bitsDiffer(int[] out, int[] x, int xBit, int[] y, int yBit, int invert, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = -(((x[i] >> xBit) ^ (y[i] >> yBit)) & 1) ^ invert;
        }
    }

    /** All ones where the value is outside {@code min..max}, a range that includes zero. */
    public static void outside(int[] out, int[] x, int min, int max, int n) {
        for (int i = 0; i < n; i++) {
            int value = x[i];
            out[i] = ((value & (value - min)) >> 31) - ((~value & (max - value)) >>> 31);
        }
    }

    /** Inverts the {@code kept} bits where both masks are set. */
    public static void flipOutside(int[] x, int[] flip, int[] outside, int kept, int n) {
        for (int i = 0; i < n; i++) {
            x[i] ^= flip[i] & outside[i] & kept;
        }
    }

    /** Where a value is outside, its {@code lost} bits become those of {@code pattern ^ change[i]}. */
    public static void replaceOutside(int[] x, int[] outside, int lost, int pattern, int[] change, int n) {
        for (int i = 0; i < n; i++) {
            x[i] ^= ((x[i] & lost) ^ pattern ^ change[i]) & outside[i];
        }
    }

    public static void widen(long[] out, int to, int[] x, int from, int n) {
        for (int i = 0; i < n; i++) {
            out[to + i] = x[from + i];
        }
    }

    public static void fromDigits(int[] out, long[] lowest, long[] next, int radix, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = (int) lowest[i] + (int) next[i] * radix;
        }
    }

    public static void narrow(int[] out, int to, long[] x, int from, int n) {
        for (int i = 0; i < n; i++) {
            out[to + i] = (int) x[from + i];
        }
    }
}
