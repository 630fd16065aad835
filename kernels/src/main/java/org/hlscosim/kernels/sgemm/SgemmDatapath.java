package org.hlscosim.kernels.sgemm;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import org.hlscosim.kernels.matmul.Datapath;

/** Takes every sum in plain IEEE arithmetic, which vectorises, and again on the {@link TensorUnit} where that may differ. */
final class SgemmDatapath implements Datapath<FloatBand> {
    private static final int NEGATIVE_ZERO = Float.floatToRawIntBits(-0f);

    /** The steps that one pass over two rows takes. With four, JDK 17 often leaves the loop scalar. */
    private static final int STEPS = 2;

    /** The rows of B that stay in the first-level cache together. */
    private static final int SLAB = 16;

    @Override
    public FloatBand rowsOfA(byte[] containers, int rows, int depth) {
        return FloatBand.ofRows(containers, rows, depth);
    }

    @Override
    public FloatBand columnsOfB(byte[] containers, int depth, int columns) {
        return FloatBand.ofColumns(containers, depth, columns);
    }

    @Override
    public byte[] multiply(FloatBand a, FloatBand b) {
        float[][] sums = ieeeSums(a.values, b.values);
        ByteBuffer c = ByteBuffer.allocate(sums.length * sums[0].length * Float.BYTES);
        FloatBuffer elements = c.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer();
        for (int i = 0; i < sums.length; i++) {
            mendRow(sums[i], a.values[i], a.isOrdinary(i), b);
            elements.put(sums[i]);
        }
        return c.array();
    }

    /** On ordinary operands, a skipped step differs only in that it keeps a sum of -0, which dates from the first. */
    private static void mendRow(float[] sums, float[] rowOfA, boolean ordinary, FloatBand b) {
        for (int j = 0; j < sums.length; j++) {
            if (!ordinary
                    || !b.isOrdinary(j)
                    || (sums[j] == 0 && Float.floatToRawIntBits(rowOfA[0] * b.values[0][j]) == NEGATIVE_ZERO)) {
                sums[j] = TensorUnit.dot(rowOfA, b.values, j);
            }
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
        float u0 = upperA[p];
        float u1 = upperA[p + 1];
        float l0 = lowerA[p];
        float l1 = lowerA[p + 1];
        for (int j = 0; j < upper.length; j++) {
            float x0 = b0[j];
            float x1 = b1[j];
            upper[j] = Math.fma(u1, x1, Math.fma(u0, x0, upper[j]));
            lower[j] = Math.fma(l1, x1, Math.fma(l0, x0, lower[j]));
        }
    }

    private static void addStep(float[] sums, float a, float[] b) {
        for (int j = 0; j < sums.length; j++) {
            sums[j] = Math.fma(a, b[j], sums[j]);
        }
    }
}
