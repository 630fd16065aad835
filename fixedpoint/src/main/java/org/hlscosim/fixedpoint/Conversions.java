package org.hlscosim.fixedpoint;

import org.hlscosim.fixedpoint.Block.Kind;
import org.jspecify.annotations.Nullable;

/** Moves one part of an array from and to Java's primitive arrays. */
final class Conversions {
    private static final int STORED_BITS = 52;
    private static final int SIGNED_SIGNIFICAND_BITS = 54;
    /** Within this many fraction bits, scaling a 64-bit integer neither overflows nor gives a subnormal. */
    private static final int SAFE_SCALE = 900;

    private Conversions() {}

    static void fromDoubles(double[] values, ApArray<?, ?> out, int part, @Nullable CastCounts counts) {
        FixedFormat format = out.format;
        BlockCast cast = new BlockCast(format, counts);
        int fractionBits = format.fractionBits() + BlockCast.GUARD_BITS;
        // Further left, a value only moves further outside the range.
        int maxShift = format.width() + 2 * BlockCast.GUARD_BITS;
        Block guarded = new Block();
        for (int block = 0; block < out.storage.blockCount(); block++) {
            int from = block * Block.SIZE;
            int size = out.storage.blockSize(block);
            int topShift = Math.min(lastBit(largest(values, from, size)) + fractionBits, maxShift);
            guarded.shape(Math.max(SIGNED_SIGNIFICAND_BITS + topShift, BlockCast.GUARD_BITS), size);
            for (int i = 0; i < size; i++) {
                long bits = Double.doubleToRawLongBits(values[from + i]);
                int shift = lastBit(bits) + fractionBits;
                long significand = significand(bits);
                if (shift < 0) {
                    int right = Math.min(-shift, Long.SIZE - 1);
                    long sticky = -(significand & ~(-1L << right)) >>> 63;
                    guarded.set(i, (significand >> right) | sticky, 0);
                } else {
                    guarded.set(i, significand, Math.min(shift, maxShift));
                }
            }
            cast.store(guarded, fractionBits, out.storage.block(block)[part]);
        }
    }

    /** The pattern of the greatest magnitude. */
    private static long largest(double[] values, int from, int count) {
        long largest = 0;
        for (int i = from; i < from + count; i++) {
            if (!Double.isFinite(values[i])) {
                throw new IllegalArgumentException("element " + i + ": " + values[i] + " has no fixed-point value");
            }
            largest = Math.max(largest, Double.doubleToRawLongBits(values[i]) & Long.MAX_VALUE);
        }
        return largest;
    }

    /** The power of two that a double's last significand bit is worth. */
    private static int lastBit(long bits) {
        return Math.max(exponentField(bits), 1) - Double.MAX_EXPONENT - STORED_BITS;
    }

    private static long significand(long bits) {
        long magnitude = (bits & Block.ones(STORED_BITS)) | (exponentField(bits) == 0 ? 0 : 1L << STORED_BITS);
        return (magnitude ^ (bits >> 63)) - (bits >> 63);
    }

    private static int exponentField(long bits) {
        return (int) (bits << 1 >>> (STORED_BITS + 1));
    }

    static double[] toDoubles(ApArray<?, ?> array, int part) {
        FixedFormat format = array.format;
        boolean primitive = format.signedWidth() <= Long.SIZE && Math.abs(format.fractionBits()) < SAFE_SCALE;
        double unit = Math.scalb(1.0, -format.fractionBits());
        double[] values = new double[array.length()];
        for (int block = 0; block < array.storage.blockCount(); block++) {
            Block source = array.storage.block(block)[part];
            int from = block * Block.SIZE;
            for (int i = 0; i < source.size; i++) {
                values[from + i] = primitive
                        ? (double) source.low(i) * unit
                        : source.get(i, format).toDouble();
            }
        }
        return values;
    }

    static void fromBits(long[] patterns, ApArray<?, ?> out, int part) {
        Block longs = new Block();
        for (int block = 0; block < out.storage.blockCount(); block++) {
            int size = out.storage.blockSize(block);
            System.arraycopy(patterns, block * Block.SIZE, longs.scratch(size), 0, size);
            out.storage
                    .block(block)[part]
                    .shape(out.format.signedWidth(), size)
                    .assign(longs)
                    .wrap(out.format);
        }
    }

    static long[] toRawLongs(ApArray<?, ?> array, int part) {
        if (array.format.width() > Long.SIZE) {
            throw new IllegalArgumentException(array.format + " does not fit a long; read its elements with get");
        }
        long[] raws = new long[array.length()];
        Block spare = new Block();
        for (int block = 0; block < array.storage.blockCount(); block++) {
            Block longs = array.storage.block(block)[part].as(Kind.LONG, spare);
            System.arraycopy(longs.planes[0], 0, raws, block * Block.SIZE, longs.size);
        }
        return raws;
    }

    /** Copies one part between arrays of the same format and length. */
    static void copyPart(ApArray<?, ?> source, int sourcePart, ApArray<?, ?> out, int part) {
        for (int block = 0; block < source.storage.blockCount(); block++) {
            Block values = source.storage.block(block)[sourcePart];
            out.storage.block(block)[part].shape(values.bits, values.size).assign(values);
        }
    }
}
