package org.hlscosim.fixedpoint.loops;

/** Loops over the first {@code n} values of 32-bit lanes. An output may be one of the inputs. */
public final class IntLoops extends Loops {
    /** The bits in half a lane. */
    public static final int HALF = 16;

    private IntLoops() {}

    /** Bits of {@code x} from {@code shift} up, wrapped into {@code min..min + mask}. */
    public static void field(int[] out, int[] x, int shift, int min, int mask, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = (((x[i] >> shift) - min) & mask) + min;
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
            x[i] = Masks.clamp(x[i], min, max);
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
            out[i] = Masks.clamp(
                    floor - (((~value & dropped) - ((floor >> decider) & change) - bias) >> right), min, max);
        }
    }

    /** {@link #round} of {@code sum + a * b}, to the right. */
    public static void roundingStep(int[] sum, int[] a, int[] b, Rounding rounding, int n) {
        int right = rounding.shift();
        int dropped = (int) rounding.droppedMask();
        int bias = (int) rounding.bias();
        int decider = rounding.decider();
        int change = (int) rounding.change();
        for (int i = 0; i < n; i++) {
            int value = a[i] * b[i];
            int floor = (value >> right) + sum[i];
            sum[i] = floor - (((~value & dropped) - ((floor >> decider) & change) - bias) >> right);
        }
    }

    /** One step of an accumulator that rounds by a constant bias and saturates. */
    public static void saturatingStep(int[] sum, int[] a, int[] b, Rounding rounding, int min, int max, int n) {
        int shift = rounding.shift();
        int bias = (int) rounding.bias();
        for (int i = 0; i < n; i++) {
            sum[i] = Masks.clamp(sum[i] + ((a[i] * b[i] + bias) >> shift), min, max);
        }
    }

    /** Likewise for one that wraps into {@code min..max}. */
    public static void wrappingStep(int[] sum, int[] a, int[] b, Rounding rounding, int min, int max, int n) {
        int shift = rounding.shift();
        int bias = (int) rounding.bias();
        int mask = max - min;
        for (int i = 0; i < n; i++) {
            sum[i] = ((((a[i] * b[i] + bias) >> shift) - (min - sum[i])) & mask) + min;
        }
    }

    /** How many of {@code x & mask} are outside. */
    public static int countOutside(int[] x, int mask, int min, int max, int n) {
        int count = n;
        for (int i = 0; i < n; i++) {
            count += Masks.inside(x[i] & mask, min, max);
        }
        return count;
    }

    /** Inverts the kept bits of a value outside, where its bit and that of {@code y} differ, or else where they agree. */
    public static void mirror(int[] x, int xBit, int[] y, int yBit, int agree, Limits limits, int n) {
        int min = (int) limits.min();
        int max = (int) limits.max();
        int kept = (int) limits.kept();
        for (int i = 0; i < n; i++) {
            int value = x[i];
            int differs = ((value >> xBit) - (y[i] >> yBit) - agree) & 1;
            x[i] = value ^ ((((Masks.inside(value, min, max) & 1) - differs) >> 31) & kept);
        }
    }

    /** Puts the kept bits of a value outside under the pattern for its side. */
    public static void replace(int[] x, Limits limits, int n) {
        int min = (int) limits.min();
        int max = (int) limits.max();
        int kept = (int) limits.kept();
        int negatedBelow = (int) -limits.below();
        int above = (int) limits.above();
        for (int i = 0; i < n; i++) {
            int value = x[i];
            int unlessOver =
                    (value & (Masks.inside(value, min, max) | kept)) - (Masks.under(value, min) & negatedBelow);
            // Adds the pattern above, in a form that the JIT cannot turn into a sum.
            x[i] = ~(~unlessOver - (~Masks.notOver(value, max) & above));
        }
    }

    public static long total(int[] x, int n) {
        long total = 0;
        for (int i = 0; i < n; i++) {
            total += x[i];
        }
        return total;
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
