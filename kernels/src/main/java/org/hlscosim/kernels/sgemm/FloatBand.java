package org.hlscosim.kernels.sgemm;

import java.util.Arrays;

/** Some rows of A or columns of B. */
final class FloatBand {
    /** So low that no partner makes up for it. */
    private static final int IRREGULAR = -1000;

    private static final int FRACTION_BITS = 23;
    private static final int INFINITY = 0x7f800000;

    final float[][] values;

    /**
     * For each of its rows of A or columns of B, the exponent of the lowest bit that an element can have; far below
     * any real one if an element is subnormal, infinite or NaN.
     */
    final int[] lowestBits;

    private FloatBand(float[][] values, int[] lowestBits) {
        this.values = values;
        this.lowestBits = lowestBits;
    }

    static FloatBand ofRows(long[] containers, int rows, int columns) {
        FloatBand band = new FloatBand(new float[rows][columns], new int[rows]);
        for (int row = 0; row < rows; row++) {
            float[] values = band.values[row];
            int least = Integer.MAX_VALUE;
            for (int column = 0; column < columns; column++) {
                int bits = (int) containers[row * columns + column];
                values[column] = Float.intBitsToFloat(bits);
                least = Math.min(least, rank(bits));
            }
            band.lowestBits[row] = lowestBit(least);
        }
        return band;
    }

    static FloatBand ofColumns(long[] containers, int rows, int columns) {
        float[][] all = new float[rows][columns];
        int[] least = new int[columns];
        Arrays.fill(least, Integer.MAX_VALUE);
        for (int row = 0; row < rows; row++) {
            float[] values = all[row];
            for (int column = 0; column < columns; column++) {
                int bits = (int) containers[row * columns + column];
                values[column] = Float.intBitsToFloat(bits);
                least[column] = Math.min(least[column], rank(bits));
            }
        }
        Arrays.setAll(least, column -> lowestBit(least[column]));
        return new FloatBand(all, least);
    }

    /** Orders by magnitude, but with zero last, and with the infinities and NaNs first. */
    private static int rank(int bits) {
        int magnitude = bits & Integer.MAX_VALUE;
        return magnitude == 0 ? INFINITY : magnitude >= INFINITY ? 0 : magnitude;
    }

    private static int lowestBit(int leastRank) {
        int biasedExponent = leastRank >> FRACTION_BITS;
        return biasedExponent == 0 ? IRREGULAR : biasedExponent - Float.MAX_EXPONENT - FRACTION_BITS;
    }
}
