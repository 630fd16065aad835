package org.hlscosim.fixedpoint.loops;

/** Loops over doubles, in which whole numbers are exact up to 2^53. */
public final class DoubleLoops extends Loops {
    /** The steps that one call of {@link #addProducts} takes. With more, JDK 17 leaves its loop scalar. */
    public static final int STEPS = 3;

    private DoubleLoops() {}

    /** Adds to {@code sums[row]} and the next row the products of {@code a[row][p...]} and the rows {@code b[step...]}. */
    public static void addProducts(double[][] sums, double[][] a, int row, int p, double[][] b, int step, int n) {
        double[] upper = sums[row];
        double[] lower = sums[row + 1];
        double[] b0 = b[step];
        double[] b1 = b[step + 1];
        double[] b2 = b[step + 2];
        double upper0 = a[row][p];
        double upper1 = a[row][p + 1];
        double upper2 = a[row][p + 2];
        double lower0 = a[row + 1][p];
        double lower1 = a[row + 1][p + 1];
        double lower2 = a[row + 1][p + 2];
        // Not Math.fma, which falls back on BigDecimal where the processor lacks the instruction.
        for (int j = 0; j < n; j++) {
            double x0 = b0[j];
            double x1 = b1[j];
            double x2 = b2[j];
            upper[j] = upper[j] + upper0 * x0 + upper1 * x1 + upper2 * x2;
            lower[j] = lower[j] + lower0 * x0 + lower1 * x1 + lower2 * x2;
        }
    }

    /** {@code x[from...] * scale}, which must fit; of its two neighbours, a fraction goes to the odd one. */
    public static void roundToOdd(int[] out, double[] x, int from, double scale, int n) {
        for (int i = 0; i < n; i++) {
            double scaled = x[from + i] * scale;
            double floor = Math.floor(scaled);
            out[i] = (int) floor | (int) (-(Double.doubleToRawLongBits(scaled - floor) & Long.MAX_VALUE) >>> 63);
        }
    }

    /** Sets {@code out[to...]} to {@code x * unit}. */
    public static void scale(double[] out, int to, int[] x, double unit, int n) {
        for (int i = 0; i < n; i++) {
            out[to + i] = x[i] * unit;
        }
    }

    public static void scale(double[] out, int to, long[] x, double unit, int n) {
        for (int i = 0; i < n; i++) {
            out[to + i] = (double) x[i] * unit;
        }
    }

    public static void fromField(double[] out, long[] x, int shift, long mask, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = (double) ((x[i] >> shift) & mask);
        }
    }

    /** Moves the sums to longs, and leaves zeros. */
    public static void drain(long[] out, double[] sums, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = (long) sums[i];
            sums[i] = 0;
        }
    }
}
