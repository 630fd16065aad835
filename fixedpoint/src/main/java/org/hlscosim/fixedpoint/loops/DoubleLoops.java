package org.hlscosim.fixedpoint.loops;

/** Loops over whole numbers held in doubles, where they are exact up to 2^53. */
public final class DoubleLoops {
    /** The steps that one call of {@link #addProducts} takes. */
    public static final int STEPS = 4;

    private DoubleLoops() {}

    /** Adds to two rows of sums the products of two rows of factors and the rows of {@code b}, from step p on. */
    public static void addProducts(
            double[] sum, double[] nextSum, double[] a, double[] nextA, double[][] b, int p, int n) {
        double[] b0 = b[p];
        double[] b1 = b[p + 1];
        double[] b2 = b[p + 2];
        double[] b3 = b[p + 3];
        double a0 = a[p];
        double a1 = a[p + 1];
        double a2 = a[p + 2];
        double a3 = a[p + 3];
        double n0 = nextA[p];
        double n1 = nextA[p + 1];
        double n2 = nextA[p + 2];
        double n3 = nextA[p + 3];
        // Math.fma is no faster here, and is thousands of times slower where the processor lacks it.
        for (int j = 0; j < n; j++) {
            double x0 = b0[j];
            double x1 = b1[j];
            double x2 = b2[j];
            double x3 = b3[j];
            sum[j] += a0 * x0 + a1 * x1 + a2 * x2 + a3 * x3;
            nextSum[j] += n0 * x0 + n1 * x1 + n2 * x2 + n3 * x3;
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
