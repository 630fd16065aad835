package org.hlscosim.kernels.sgemm;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/** Some rows of A or columns of B. */
final class FloatBand {
    /** Two floats of at least 2^-40 have a product with no bit below 2^-126. */
    private static final int LEAST_ORDINARY = Float.floatToRawIntBits(0x1p-40f);

    private static final int GREATEST_ORDINARY = Float.floatToRawIntBits(Float.MAX_VALUE);

    final float[][] values;

    /** For each of its rows of A or columns of B: negative if an element is infinite, NaN, or tiny but not zero. */
    private final int[] marks;

    private FloatBand(byte[] containers, int rows, int columns, boolean byRow) {
        ByteBuffer bytes = ByteBuffer.wrap(containers).order(ByteOrder.LITTLE_ENDIAN);
        FloatBuffer floats = bytes.asFloatBuffer();
        IntBuffer patterns = bytes.asIntBuffer();
        values = new float[rows][columns];
        marks = new int[byRow ? rows : columns];
        int[] bits = new int[columns];
        for (int row = 0; row < rows; row++) {
            floats.get(values[row]);
            patterns.get(bits);
            if (byRow) {
                marks[row] = markOfAll(bits);
            } else {
                markEach(bits, marks);
            }
        }
    }

    static FloatBand ofRows(byte[] containers, int rows, int columns) {
        return new FloatBand(containers, rows, columns, true);
    }

    static FloatBand ofColumns(byte[] containers, int rows, int columns) {
        return new FloatBand(containers, rows, columns, false);
    }

    /** Whether a sum of products of this row or column, with another such, can meet no subnormal and no NaN. */
    boolean isOrdinary(int line) {
        return marks[line] >= 0;
    }

    private static int markOfAll(int[] bits) {
        int all = 0;
        for (int pattern : bits) {
            all |= mark(pattern);
        }
        return all;
    }

    private static void markEach(int[] bits, int[] marks) {
        for (int i = 0; i < bits.length; i++) {
            marks[i] |= mark(bits[i]);
        }
    }

    /** Compares by the signs of differences, which vectorises. */
    private static int mark(int bits) {
        int magnitude = bits & Integer.MAX_VALUE;
        return ((magnitude - LEAST_ORDINARY) & -magnitude) | (GREATEST_ORDINARY - magnitude);
    }
}
