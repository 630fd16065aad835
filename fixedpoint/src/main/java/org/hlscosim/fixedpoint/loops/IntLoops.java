package org.hlscosim.fixedpoint.loops;

/** Loops over the first {@code n} values of 32-bit lanes. An output may be one of the inputs. */
public final class IntLoops {
    /** How far the carry-save loops shift a term for their high sum. */
    public static final int HIGH_SHIFT = 16;

    private IntLoops() {}

    /** Bits of {@code x} from {@code shift} up, wrapped into {@code min..min + mask}. */
    public static void field(int[] out, int[] x, int shift, int min, int mask, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = (((x[i] >> shift) - min) & mask) + min;
        }
    }

    /** Cuts each value of {@code low} into two fields, as {@link #field} would. */
    public static void split(int[] low, int[] high, int shift, int min, int mask, int n) {
        for (int i = 0; i < n; i++) {
            int both = low[i];
            high[i] = (((both >> shift) - min) & mask) + min;
            low[i] = ((both - min) & mask) + min;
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
            high[i] += term >> HIGH_SHIFT;
        }
    }

    /** Likewise {@code a * b + sign * c * d}, which may reach 2^31: one less still fits a lane. */
    public static void carrySavePair(int[] low, int[] high, int[] a, int[] b, int[] c, int[] d, int sign, int n) {
        for (int i = 0; i < n; i++) {
            int term = a[i] * b[i] + c[i] * d[i] * sign;
            low[i] += term;
            high[i] += (term - 1) >> HIGH_SHIFT;
        }
    }

    /** The value of a carry-save sum of up to 2^14 terms. */
    public static void resolve(long[] out, int[] low, int[] high, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = ((long) high[i] << HIGH_SHIFT) + (low[i] - (high[i] << HIGH_SHIFT));
        }
    }

    /** {@code (addend & addendMask) + x * 2^(left - right)}, rounded. */
    public static void round(int[] out, int[] x, int[] addend, int addendMask, int left, Rounding rounding, int n) {
        int right = rounding.shift();
        int dropped = (int) rounding.droppedMask();
        int bias = (int) rounding.bias();
        int ifNegative = (int) rounding.ifNegative();
        int ifOdd = (int) rounding.ifOdd();
        for (int i = 0; i < n; i++) {
            int value = x[i];
            int floor = (addend[i] & addendMask) + (value << left >> right);
            out[i] = floor + (((value & dropped) + bias + ((floor >> 31) & ifNegative) + (floor & ifOdd)) >>> right);
        }
    }

    /** Needs one spare bit above the values and the limits. */
    public static void clamp(int[] x, int min, int max, int n) {
        for (int i = 0; i < n; i++) {
            x[i] = clamp(x[i], min, max);
        }
    }

    /** One step of an accumulator that rounds by a constant bias and saturates. */
    public static void saturatingStep(int[] sum, int[] a, int[] b, int bias, int shift, int min, int max, int n) {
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

    /** Outside {@code min..max}, a value keeps the {@code kept} bits of {@code low} under one of two patterns. */
    public static void replaceOutside(int[] x, int[] low, int min, int max, int kept, int below, int above, int n) {
        for (int i = 0; i < n; i++) {
            int value = x[i];
            int under = (value & (value - min)) >> 31;
            int over = (~value & (max - value)) >> 31;
            x[i] = (value ^ ((value ^ (low[i] & kept)) & (under | over))) | (under & below) | (over & above);
        }
    }

    public static void xor(int[] out, int[] x, int n) {
        for (int i = 0; i < n; i++) {
            out[i] ^= x[i];
        }
    }

    public static void widen(long[] out, int[] x, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = x[i];
        }
    }

    public static void narrow(int[] out, long[] x, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = (int) x[i];
        }
    }
}
