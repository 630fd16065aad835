package org.hlscosim.fixedpoint;

import org.hlscosim.fixedpoint.Block.Kind;

/** Moves raw values between arrays, and from and to longs. */
final class Conversions {
    private Conversions() {}

    static void fromBits(long[] patterns, FixedArray out) {
        Block longs = new Block();
        for (int block = 0; block < out.storage.blockCount(); block++) {
            int size = out.storage.blockSize(block);
            System.arraycopy(patterns, block * Block.SIZE, longs.scratch(size), 0, size);
            out.storage
                    .block(block)[0]
                    .shape(out.format.signedWidth(), size)
                    .assign(longs)
                    .wrap(out.format);
        }
    }

    static long[] toRawLongs(FixedArray array) {
        if (array.format.width() > Long.SIZE) {
            throw new IllegalArgumentException(array.format + " does not fit a long; read its elements with get");
        }
        long[] raws = new long[array.length()];
        Block spare = new Block();
        for (int block = 0; block < array.storage.blockCount(); block++) {
            Block longs = array.storage.block(block)[0].as(Kind.LONG, spare);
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
