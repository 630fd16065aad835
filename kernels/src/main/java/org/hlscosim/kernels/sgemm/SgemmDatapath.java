package org.hlscosim.kernels.sgemm;

import org.hlscosim.kernels.matmul.Datapath;

/** Takes every sum in plain IEEE arithmetic, which vectorises, and again on the {@link TensorUnit} where that may differ. */
final class SgemmDatapath implements Datapath<FloatBand> {
    private static final int NEGATIVE_ZERO = Float.floatToRawIntBits(-0f);

    /** The steps that one pass over two rows takes. */
    private static final int STEPS = 4;

    /** The rows of B that stay in the first-level cache together. */
    private static final int SLAB = 4 * STEPS;

    @Override
    public FloatBand rowsOfA(long[] containers, int rows, int depth) {
        return FloatBand.ofRows(containers, rows, depth);
    }

    @Override
    public FloatBand columnsOfB(long[] containers, int depth, int columns) {
        return FloatBand.ofColumns(containers, depth, columns);
    }

    @Override
    public long[] multiply(FloatBand a, FloatBand b) {
        float[][] sums = ieeeSums(a.values, b.values);
        int columns = b.lowestBits.length;
        long[] c = new long[sums.length * columns];
        for (int i = 0; i < sums.length; i++) {
            finishRow(sums[i], a.values[i], a.lowestBits[i], b, c, i * columns);
        }
        return c;
    }

    /**
     * Finite operands whose products have no bit below 2^-126 make no subnormal and no NaN. A skipped step then differs
     * only in that it keeps a sum of -0, which must date from the first step.
     */
    private static void finishRow(float[] sums, float[] rowOfA, int lowestBitOfA, FloatBand b, long[] c, int offset) {
        int[] lowestBitsOfB = b.lowestBits;
        for (int j = 0; j < sums.length; j++) {
            float sum = sums[j];
            if (lowestBitOfA + lowestBitsOfB[j] < Float.MIN_EXPONENT
                    || (sum == 0 && Float.floatToRawIntBits(rowOfA[0] * b.values[0][j]) == NEGATIVE_ZERO)) {
                sum = TensorUnit.dot(rowOfA, b.values, j);
            }
            c[offset + j] = Float.floatToRawIntBits(sum);
        }
    }

    /** From +0, a fused step for each p in rising order. */
    private static float[][] ieeeSums(float[][] a, float[][] b) {
        float[][] sums = new float[a.length][b[0].length];
        for (int first = 0; first < b.length; first += SLAB) {
            int end = Math.min(b.length, first + SLAB);
            for (int i = 0; i < a.length; i += 2) {
                int p = first;
                for (; i + 1 < a.length && p + STEPS <= end; p += STEPS) {
                    addSteps(sums[i], sums[i + 1], a[i], a[i + 1], b, p);
                }
                for (; p < end; p++) {
                    for (int row = i; row < Math.min(a.length, i + 2); row++) {
                        addStep(sums[row], a[row][p], b[p]);
                    }
                }
            }
        }
        return sums;
    }

    private static void addSteps(float[] upper, float[] lower, float[] upperA, float[] lowerA, float[][] b, int p) {
        float[] b0 = b[p];
        float[] b1 = b[p + 1];
        float[] b2 = b[p + 2];
        float[] b3 = b[p + 3];
        float u0 = upperA[p];
        float u1 = upperA[p + 1];
        float u2 = upperA[p + 2];
        float u3 = upperA[p + 3];
        float l0 = lowerA[p];
        float l1 = lowerA[p + 1];
        float l2 = lowerA[p + 2];
        float l3 = lowerA[p + 3];
        for (int j = 0; j < upper.length; j++) {
            float x0 = b0[j];
            float x1 = b1[j];
            float x2 = b2[j];
            float x3 = b3[j];
            upper[j] = Math.fma(u3, x3, Math.fma(u2, x2, Math.fma(u1, x1, Math.fma(u0, x0, upper[j]))));
            lower[j] = Math.fma(l3, x3, Math.fma(l2, x2, Math.fma(l1, x1, Math.fma(l0, x0, lower[j]))));
        }
    }

    private static void addStep(float[] sums, float a, float[] b) {
        for (int j = 0; j < sums.length; j++) {
            sums[j] = Math.fma(a, b[j], sums[j]);
        }
    }
}
