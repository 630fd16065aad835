package org.hlscosim.fixedpoint.loops;

import java.nio.ByteBuffer;

/** Moves value i from or to bit {@code offset + lanes[first + i]} of little-endian words. */
public final class BitLoops {
    /** What the loops may touch past the last word. */
    public static final int SPARE_BYTES = 2 * Long.BYTES;
    /** The bits that one load holds, wherever in a byte they start. */
    public static final int SURE_BITS = Long.SIZE - 7;

    private BitLoops() {}

    public static void gather(int[] out, ByteBuffer words, int[] lanes, int first, int offset, int n) {
        for (int i = 0; i < n; i++) {
            int bit = offset + lanes[first + i];
            out[i] = (int) (words.getLong(bit >> 3) >>> (bit & 7));
        }
    }

    public static void widen(int[] out, short[] lanes, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = lanes[i];
        }
    }

    /** Gives {@link #SURE_BITS} or more, under zeros. */
    public static void gather(long[] out, ByteBuffer words, int[] lanes, int first, int offset, int n) {
        for (int i = 0; i < n; i++) {
            int bit = offset + lanes[first + i];
            out[i] = words.getLong(bit >> 3) >>> (bit & 7);
        }
    }

    /** Adds the bits that {@code gather} left out. */
    public static void gatherRest(long[] out, ByteBuffer words, int[] lanes, int first, int offset, int n) {
        for (int i = 0; i < n; i++) {
            int bit = offset + lanes[first + i];
            out[i] |= (long) words.get((bit >> 3) + Long.BYTES) << 1 << ~(bit & 7);
        }
    }

    /** Sets the bits of {@code x & mask} in the words. */
    public static void scatter(long[] x, long mask, ByteBuffer words, int[] lanes, int first, int offset, int n) {
        for (int i = 0; i < n; i++) {
            int bit = offset + lanes[first + i];
            int low = (bit >> 6) * Long.BYTES;
            long field = x[i] & mask;
            words.putLong(low, words.getLong(low) | (field << bit));
            words.putLong(low + Long.BYTES, words.getLong(low + Long.BYTES) | (field >>> 1 >>> ~bit));
        }
    }
}
