package org.hlscosim.fixedpoint.loops;

import static org.hlscosim.fixedpoint.loops.IntLoops.HALF;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Loops over the first {@code n} of some {@link PackedInts}. JDK 17 gives up on a start that it sees to be a sum, so each
 * loop lies a level below its public method, where it is never inlined.
 */
public final class PackedLoops extends Loops {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int HALF_MASK = (1 << HALF) - 1;
    private static final int HALF_MIN = -1 << (HALF - 1);

    private PackedLoops() {}

    public static void fill(PackedInts out, int value, int n) {
        for (int i = 0; i < n; i++) {
            INTS.set(out.bytes(), out.start() + 4 * i, value);
        }
    }

    /** Takes the low halves of longs. */
    public static void narrow(PackedInts out, long[] x, int n) {
        for (int i = 0; i < n; i++) {
            INTS.set(out.bytes(), out.start() + 4 * i, (int) x[i]);
        }
    }

    /** Makes two lanes of each of {@code n} longs: one from bit 0, and one from bit {@code second}, which is at most 32. */
    public static void splitPairs(PackedInts out, long[] pairs, int second, int n) {
        splitPairs(out.bytes(), out.start(), pairs, Integer.SIZE - second, n);
    }

    private static void splitPairs(byte[] out, int start, long[] pairs, int up, int n) {
        for (int i = 0; i < n; i++) {
            long pair = pairs[i];
            BitLoops.LONGS.set(out, start + 8 * i, pair ^ ((pair ^ (pair << up)) & -1L << Integer.SIZE));
        }
    }

    /** Bits of each lane from {@code shift} up, wrapped into {@code min..min + mask}. */
    public static void field(int[] out, PackedInts x, int shift, int min, int mask, int n) {
        field(out, x.bytes(), x.start(), shift, min, mask, n);
    }

    private static void field(int[] out, byte[] x, int start, int shift, int min, int mask, int n) {
        for (int i = 0; i < n; i++) {
            out[i] = ((((int) INTS.get(x, start + 4 * i) >> shift) - min) & mask) + min;
        }
    }

    /** Moves the two fields of each lane, read as {@link #field} would, into its low and its high half. */
    public static void alignHalves(PackedInts x, int shift, int min, int mask, int n) {
        alignHalves(x.bytes(), x.start(), shift, min, mask, n);
    }

    private static void alignHalves(byte[] x, int start, int shift, int min, int mask, int n) {
        for (int i = 0; i < n; i++) {
            int both = (int) INTS.get(x, start + 4 * i);
            int low = (((both - min) & mask) + min) & HALF_MASK;
            int negatedHigh = -min - (((both >> shift) - min) & mask);
            INTS.set(x, start + 4 * i, low - (negatedHigh << HALF));
        }
    }

    /**
     * {@link IntLoops#carrySavePair} on the halves of each lane: {@code x.low * y.low - sign * x.high * y.high}, or if
     * crossed, {@code x.high * y.low - sign * x.low * y.high}.
     */
    public static void carrySave(int[] low, int[] high, PackedInts x, PackedInts y, boolean crossed, int sign, int n) {
        if (crossed) {
            crossed(low, high, x.bytes(), x.start(), y.bytes(), y.start(), sign, n);
        } else {
            straight(low, high, x.bytes(), x.start(), y.bytes(), y.start(), sign, n);
        }
    }

    private static void straight(int[] low, int[] high, byte[] xs, int xStart, byte[] ys, int yStart, int sign, int n) {
        for (int i = 0; i < n; i++) {
            int x = (int) INTS.get(xs, xStart + 4 * i);
            int y = (int) INTS.get(ys, yStart + 4 * i);
            // Two halves extended alike would have the JIT try 16-bit lanes, and give up.
            int yLow = ((y ^ -HALF_MIN) & HALF_MASK) + HALF_MIN;
            int term = (x << HALF >> HALF) * yLow - (x >> HALF) * sign * (y >> HALF);
            low[i] += term;
            high[i] += (term - 1) >> HALF;
        }
    }

    private static void crossed(int[] low, int[] high, byte[] xs, int xStart, byte[] ys, int yStart, int sign, int n) {
        for (int i = 0; i < n; i++) {
            int x = (int) INTS.get(xs, xStart + 4 * i);
            int y = (int) INTS.get(ys, yStart + 4 * i);
            int term = (x >> HALF) * (y << HALF >> HALF) - (x << HALF >> HALF) * (y >> HALF) * sign;
            low[i] += term;
            high[i] += (term - 1) >> HALF;
        }
    }
}
