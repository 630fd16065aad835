package org.hlscosim.fixedpoint.loops;

/**
 * Moves one lane of many packed words: the bits from {@code bit} on in every {@code wordStep}th long, from or to every
 * {@code step}th value from {@code first} up to {@code n}. The words need one spare long at their end.
 */
public final class BitLoops {
    private BitLoops() {}

    public static void gather(int[] out, int first, int step, int n, long[] words, long bit, int wordStep) {
        int shift = (int) bit & 63;
        for (int i = first, word = (int) (bit >> 6); i < n; i += step, word += wordStep) {
            out[i] = (int) ((words[word] >>> shift) | (words[word + 1] << 1 << ~shift));
        }
    }

    public static void gather(long[] out, int first, int step, int n, long[] words, long bit, int wordStep) {
        int shift = (int) bit & 63;
        for (int i = first, word = (int) (bit >> 6); i < n; i += step, word += wordStep) {
            out[i] = (words[word] >>> shift) | (words[word + 1] << 1 << ~shift);
        }
    }

    /** Sets the bits of {@code x & mask} in the words. */
    public static void scatter(long[] x, long mask, int first, int step, int n, long[] words, long bit, int wordStep) {
        int shift = (int) bit & 63;
        for (int i = first, word = (int) (bit >> 6); i < n; i += step, word += wordStep) {
            long field = x[i] & mask;
            words[word] |= field << shift;
            words[word + 1] |= field >>> 1 >>> ~shift;
        }
    }
}
