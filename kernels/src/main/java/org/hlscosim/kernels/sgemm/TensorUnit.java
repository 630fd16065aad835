package org.hlscosim.kernels.sgemm;

/** One lane of the tensor unit: IEEE 754 binary32 to nearest even, but with no subnormals and a single NaN. */
final class TensorUnit {
    private TensorUnit() {}

    /** The sum for one element of C: a multiply, then fused steps, of which those with a +0 operand are skipped. */
    static float dot(float[] rowOfA, float[][] b, int column) {
        // Adding -0 changes no product, not even a zero.
        float sum = fma(rowOfA[0], b[0][column], -0f);
        for (int p = 1; p < rowOfA.length; p++) {
            if (Float.floatToRawIntBits(rowOfA[p]) != 0 && Float.floatToRawIntBits(b[p][column]) != 0) {
                sum = fma(rowOfA[p], b[p][column], sum);
            }
        }
        return Float.isNaN(sum) ? Float.NaN : sum;
    }

    private static float fma(float a, float b, float sum) {
        float result = Math.fma(flushed(a), flushed(b), sum);
        if (Math.abs(result) != Float.MIN_NORMAL) {
            return flushed(result);
        }
        // IEEE may have rounded up from below with only 23 bits. Twice the value is normal, and so gets all 24.
        boolean aIsSmaller = Math.abs(a) < Math.abs(b);
        float twice = Math.fma(2 * flushed(aIsSmaller ? a : b), flushed(aIsSmaller ? b : a), 2 * sum);
        return Math.abs(twice) < 2 * Float.MIN_NORMAL ? Math.copySign(0f, result) : result;
    }

    private static float flushed(float value) {
        return Math.abs(value) < Float.MIN_NORMAL ? Math.copySign(0f, value) : value;
    }
}
