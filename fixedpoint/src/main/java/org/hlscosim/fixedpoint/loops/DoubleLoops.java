package org.hlscosim.fixedpoint.loops;

/** Loops over doubles, in which whole numbers are exact up to 2^53. */
public final class DoubleLoops extends Loops {
    /** The steps that one call of {@link #addProducts} takes. With more, JDK 17 leaves its loop scalar. */
    public static final int STEPS = 3;

    /** Added to a whole number of up to {@link #MARKED_BITS}, it leaves that number in the low bits of the pattern. */
    private static final double MARK = 0x1.8p52;

    private static final long MARK_PATTERN = Double.doubleToRawLongBits(MARK);

    public static final int MARKED_BITS = 52;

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

    /** Makes each {@code x * scale} its floor plus its ceiling, marked: twice the floor, with a sticky last bit. */
    public static void markSticky(double[] x, double scale, int n) {
        double negatedScale = -scale;
        for (int i = 0; i < n; i++) {
            x[i] = Math.floor(x[i] * scale) - Math.floor(x[i] * negatedScale) + MARK;
        }
    }

    /** Reads marked numbers. Whether each was finite and fitted {@code bits}, which are at most {@link #MARKED_BITS}. */
    public static boolean unmark(int[] out, double[] x, int bits, int n) {
        long least = MARK_PATTERN - (1L << (bits - 1));
        long aboveLeast = 0;
        for (int i = 0; i < n; i++) {
            long pattern = Double.doubleToRawLongBits(x[i]);
            out[i] = (int) pattern;
            aboveLeast |= pattern - least;
        }
        return aboveLeast >>> bits == 0;
    }

    public static boolean unmark(long[] out, double[] x, int bits, int n) {
        long least = MARK_PATTERN - (1L << (bits - 1));
        long aboveLeast = 0;
        for (int i = 0; i < n; i++) {
            long pattern = Double.doubleToRawLongBits(x[i]);
            out[i] = pattern - MARK_PATTERN;
            aboveLeast |= pattern - least;
        }
        return aboveLeast >>> bits == 0;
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
