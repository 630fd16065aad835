package org.hlscosim.fixedpoint;

import static org.hlscosim.fixedpoint.BlockCast.GUARD_BITS;

import org.hlscosim.fixedpoint.Block.Kind;
import org.hlscosim.fixedpoint.loops.DoubleLoops;
import org.jspecify.annotations.Nullable;

/** Moves real arrays from and to doubles. */
final class Doubles {
    /** Within this many fraction bits, scaling a 64-bit integer neither overflows nor gives a subnormal. */
    private static final int SAFE_SCALE = 900;

    private Doubles() {}

    static void read(double[] values, FixedArray out, @Nullable CastCounts counts) {
        BlockCast cast = new BlockCast(out.format, counts);
        Block guarded = new Block();
        double[] work = new double[Math.min(values.length, Block.SIZE)];
        for (int block = 0; block < out.storage.blockCount(); block++) {
            int from = block * Block.SIZE;
            int size = out.storage.blockSize(block);
            System.arraycopy(values, from, work, 0, size);
            if (!tryReadNearRange(work, size, out.format, guarded)) {
                readAtAnyScale(values, from, size, out.format, guarded);
            }
            cast.store(
                    guarded, out.format.fractionBits() + GUARD_BITS, out.storage.block(block)[0]);
        }
    }

    /** Gives the values with guard bits, in vector passes, unless one is too large for that. */
    private static boolean tryReadNearRange(double[] work, int size, FixedFormat format, Block out) {
        int scale = format.fractionBits() + GUARD_BITS - 1;
        if (scale < 0 || scale >= SAFE_SCALE || format.signedWidth() + GUARD_BITS > DoubleLoops.MARKED_BITS) {
            return false;
        }
        DoubleLoops.markSticky(work, Math.scalb(1.0, scale), size);
        boolean mayFitInts = format.signedWidth() + GUARD_BITS < Integer.SIZE;
        return (mayFitInts && DoubleLoops.unmark(out.shape(Integer.SIZE, size).ints, work, out.bits, size))
                || DoubleLoops.unmark(out.shape(DoubleLoops.MARKED_BITS, size).planes[0], work, out.bits, size);
    }

    private static void readAtAnyScale(double[] values, int from, int size, FixedFormat format, Block out) {
        int fractionBits = format.fractionBits() + GUARD_BITS;
        // Further left, a value only moves further outside the range.
        int maxShift = format.width() + 2 * GUARD_BITS;
        int topShift = Math.min(FloatingPoint.lastBit(bound(values, from, size)) + fractionBits, maxShift);
        out.shape(Math.max(FloatingPoint.SIGNIFICAND_BITS + topShift, GUARD_BITS), size);
        for (int i = 0; i < size; i++) {
            int shift = FloatingPoint.lastBit(values[from + i]) + fractionBits;
            long significand = FloatingPoint.significand(values[from + i]);
            if (shift < 0) {
                int right = Math.min(-shift, Long.SIZE - 1);
                long sticky = -(significand & ~(-1L << right)) >>> 63;
                BlockElements.set(out, i, (significand >> right) | sticky, 0);
            } else {
                BlockElements.set(out, i, significand, Math.min(shift, maxShift));
            }
        }
    }

    /** The greatest magnitude. Refuses NaN and the infinities, whose patterns are greater than any other's. */
    private static double bound(double[] values, int from, int count) {
        long largest = 0;
        for (int i = from; i < from + count; i++) {
            largest = Math.max(largest, Double.doubleToRawLongBits(values[i]) & Long.MAX_VALUE);
        }
        double bound = Double.longBitsToDouble(largest);
        for (int i = from; !Double.isFinite(bound); i++) {
            if (!Double.isFinite(values[i])) {
                throw new IllegalArgumentException("element " + i + ": " + values[i] + " has no fixed-point value");
            }
        }
        return bound;
    }

    static double[] of(FixedArray array) {
        int fractionBits = array.format.fractionBits();
        double unit = Math.scalb(1.0, -fractionBits);
        double[] values = new double[array.length()];
        for (int block = 0; block < array.storage.blockCount(); block++) {
            Block source = array.storage.block(block)[0];
            int from = block * Block.SIZE;
            if (source.kind == Kind.DIGITS || Math.abs(fractionBits) >= SAFE_SCALE) {
                for (int i = 0; i < source.size; i++) {
                    values[from + i] = FloatingPoint.DOUBLE.nearest(BlockElements.exact(source, i), fractionBits);
                }
            } else if (source.kind == Kind.INT) {
                DoubleLoops.scale(values, from, source.ints, unit, source.size);
            } else {
                DoubleLoops.scale(values, from, source.planes[0], unit, source.size);
            }
        }
        return values;
    }
}
