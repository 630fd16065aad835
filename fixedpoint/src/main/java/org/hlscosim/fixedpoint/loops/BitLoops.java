package org.hlscosim.fixedpoint.loops;

/** Moves value i from or to bit {@code offset + lanes[first + i]} of the words, which need a spare long at their end. */
public final class BitLoops {
    private BitLoops() {}

    public static void gather(int[] out, long[] words, int[] lanes, int first, int offset, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = (int) bitsFrom(words, offset + lanes[first + i]);
        }
    }

    public static void gather(long[] out, long[] words, int[] lanes, int first, int offset, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = bitsFrom(words, offset + lanes[first + i]);
        }
    }

    private static long bitsFrom(long[] words, int bit) {
        return (words[bit >> 6] >>> bit) | (words[(bit >> 6) + 1] << 1 << ~bit);
    }

    /** Sets the bits of {@code x & mask} in the words. */
    public static void scatter(long[] x, long mask, long[] words, int[] lanes, int first, int offset, int n) {
        for (int i = 0; i < n; i++) {
            int bit = offset + lanes[first + i];
            long field = x[i] & mask;
            words[bit >> 6] |= field << bit;
            words[(bit >> 6) + 1] |= field >>> 1 >>> ~bit;
        }
    }
}
