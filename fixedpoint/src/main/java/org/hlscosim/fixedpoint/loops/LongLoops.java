package org.hlscosim.fixedpoint.loops;

/** Loops over the first {@code n} values of 64-bit lanes; see {@link IntLoops} for those of the same name. */
public final class LongLoops extends Loops {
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

    /** {@link #round} to the right in a third of the instructions, for a constant bias that cannot overflow a lane. */
    public static void roundByBias(long[] out, long[] x, Rounding rounding, int n) {
        int right = rounding.shift();
        long bias = rounding.bias();
        for (int i = 0; i < n; i++) {
            out[i] = (x[i] + bias) >> right;
        }
    }

    public static void clamp(long[] x, long min, long max, int n) {
        for (int i = 0; i < n; i++) {
            x[i] = Masks.clamp(x[i], min, max);
        }
    }

    public static void roundingStep(long[] sum, long[] a, long[] b, Rounding rounding, int n) {
        int right = rounding.shift();
        long dropped = rounding.droppedMask();
        long bias = rounding.bias();
        int decider = rounding.decider();
        long change = rounding.change();
        for (int i = 0; i < n; i++) {
            long value = a[i] * b[i];
            long floor = (value >> right) + sum[i];
            sum[i] = floor - (((~value & dropped) - ((floor >> decider) & change) - bias) >> right);
        }
    }

    public static void saturatingStep(long[] sum, long[] a, long[] b, Rounding rounding, long min, long max, int n) {
        int shift = rounding.shift();
        long bias = rounding.bias();
        for (int i = 0; i < n; i++) {
            sum[i] = Masks.clamp(sum[i] + ((a[i] * b[i] + bias) >> shift), min, max);
        }
    }

    public static void wrappingStep(long[] sum, long[] a, long[] b, Rounding rounding, long min, long max, int n) {
        int shift = rounding.shift();
        long bias = rounding.bias();
        long mask = max - min;
        for (int i = 0; i < n; i++) {
            sum[i] = ((((a[i] * b[i] + bias) >> shift) - (min - sum[i])) & mask) + min;
        }
    }

    public static long countOutside(long[] x, long mask, long min, long max, int n) {
        long count = n;
        for (int i = 0; i < n; i++) {
            count += Masks.inside(x[i] & mask, min, max);
        }
        return count;
    }

    public static void mirror(long[] x, int xBit, long[] y, int yBit, long agree, Limits limits, int n) {
        long min = limits.min();
        long max = limits.max();
        long kept = limits.kept();
        for (int i = 0; i < n; i++) {
            long value = x[i];
            long differs = ((value >> xBit) - (y[i] >> yBit) - agree) & 1;
            x[i] = value ^ ((((Masks.inside(value, min, max) & 1) - differs) >> 63) & kept);
        }
    }

    public static void replace(long[] x, Limits limits, int n) {
        long min = limits.min();
        long max = limits.max();
        long kept = limits.kept();
        long negatedBelow = -limits.below();
        long above = limits.above();
        for (int i = 0; i < n; i++) {
            long value = x[i];
            long unlessOver =
                    (value & (Masks.inside(value, min, max) | kept)) - (Masks.under(value, min) & negatedBelow);
            // Adds the pattern above, in a form that the JIT cannot turn into a sum.
            x[i] = ~(~unlessOver - (~Masks.notOver(value, max) & above));
        }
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
