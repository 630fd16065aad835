package org.hlscosim.fixedpoint.loops;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Moves value i from or to bit {@code offset + lanes[first + i]} of little-endian words. */
public final class BitLoops extends Loops {
    /** What the loops may touch past the last word. */
    public static final int SPARE_BYTES = 2 * Long.BYTES;

    /** The bits that one load or store holds, wherever in a byte they start. */
    public static final int SURE_BITS = Long.SIZE - 7;

    static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private BitLoops() {}

    /** Gives {@link #SURE_BITS} or more, under zeros. */
    public static void gather(long[] out, byte[] words, int[] lanes, int first, int offset, int n) {
        for (int i = 0; i < n; i++) {
            int bit = offset + lanes[first + i];
            out[i] = (long) LONGS.get(words, bit >> 3) >>> (bit & 7);
        }
    }

    /** Adds the bits that {@code gather} left out. */
    public static void gatherRest(long[] out, byte[] words, int[] lanes, int first, int offset, int n) {
        for (int i = 0; i < n; i++) {
            int bit = offset + lanes[first + i];
            out[i] |= (long) words[(bit >> 3) + Long.BYTES] << 1 << ~(bit & 7);
        }
    }

    /** Sets the bits that {@code masks[i]} selects from the long at byte {@code start + 8 * i}, less its low bits. */
    public static void blend(long[] out, byte[] words, int start, int lowBits, long[] masks, int n) {
        for (int i = 0; i < n; i++) {
            out[i] |= ((long) LONGS.get(words, start + 8 * i) >>> lowBits) & masks[i];
        }
    }

    /** Makes two longs of each: one from bit 0, and one from bit {@code second}. */
    public static void halve(long[] out, long[] x, int second, int n) {
        for (int i = 0; i < n; i++) {
            out[2 * i] = x[i];
            out[2 * i + 1] = x[i] >>> second;
        }
    }

    /** Sets the bits of {@code x & mask} in the words. */
    public static void scatter(long[] x, long mask, byte[] words, int[] lanes, int first, int offset, int n) {
        for (int i = 0; i < n; i++) {
            int bit = offset + lanes[first + i];
            int low = (bit >> 6) * Long.BYTES;
            long field = x[i] & mask;
            LONGS.set(words, low, (long) LONGS.get(words, low) | (field << bit));
            LONGS.set(words, low + Long.BYTES, (long) LONGS.get(words, low + Long.BYTES) | (field >>> 1 >>> ~bit));
        }
    }

    /** {@link #scatter} with no loads, for whole lanes of up to {@link #SURE_BITS} with only zeros from the first on. */
    public static void stream(long[] x, long mask, byte[] words, int[] lanes, int first, int n) {
        int storedAt = lanes[first] & -Byte.SIZE;
        long stored = Byte.toUnsignedLong(words[storedAt >> 3]);
        for (int i = 0; i < n; i++) {
            int bit = lanes[first + i];
            int passed = (bit & -Byte.SIZE) - storedAt;
            stored = ((stored >>> passed) & ((passed - Long.SIZE) >> 31)) | ((x[i] & mask) << (bit & 7));
            storedAt += passed;
            LONGS.set(words, bit >> 3, stored);
        }
    }
}
