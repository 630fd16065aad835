package org.hlscosim.fixedpoint;

import java.util.Arrays;
import org.hlscosim.fixedpoint.loops.IntLoops;
import org.jspecify.annotations.Nullable;

/**
 * The blocks of an array. Their lanes may be wider than the format needs, but are digits only if they must be.
 *
 * <p>Narrow complex values that come from packed words stay joined, each in the halves of an int, until something asks
 * for their parts: a multiply-accumulate can take them as they are, which nearly halves its time.
 */
final class Storage {
    private static final Block[][] NO_BLOCKS = {};
    private static final Block[] NONE_JOINED = {};

    private final FixedFormat format;
    private final int parts;
    private int length;
    private Block[][] blocks = NO_BLOCKS;
    private Block[] joined = NONE_JOINED;
    /** Volatile because parting the values is the work of a reader, of which there may be several. */
    private volatile boolean isJoined;

    Storage(FixedFormat format, int parts) {
        this.format = format;
        this.parts = parts;
    }

    int length() {
        return length;
    }

    /** The parts of one block. */
    Block[] block(int index) {
        if (isJoined) {
            part();
        }
        return blocks[index];
    }

    /** One block's values with the real parts in the low halves, or null if they are not held so. */
    int @Nullable [] joined(int index) {
        return isJoined ? joined[index].ints : null;
    }

    /** Takes a length, and gives the blocks that the caller must fill with joined values. */
    Block[] resizeJoined(int newLength) {
        resize(newLength, true);
        if (joined.length < blockCount()) {
            joined = Block.row(blockCount());
        }
        return joined;
    }

    private synchronized void part() {
        for (int block = 0; isJoined && block < blockCount(); block++) {
            int size = blockSize(block);
            for (int part = 0; part < parts; part++) {
                int[] values = blocks[block][part].shape(format.signedWidth(), size).ints;
                IntLoops.field(
                        values, joined[block].ints, part * IntLoops.HALF, IntLoops.HALF_MIN, IntLoops.HALF_MASK, size);
            }
        }
        isJoined = false;
    }

    /** Becomes {@code newLength} zeros. */
    void clear(int newLength) {
        resize(newLength);
        for (int block = 0; block < blockCount(); block++) {
            for (Block part : blocks[block]) {
                part.shape(format.signedWidth(), blockSize(block)).clear();
            }
        }
    }

    Fixed get(int index, int part) {
        return block(index / Block.SIZE)[part].get(index % Block.SIZE, format);
    }

    /** Copies a run of one part into a block of this format. */
    void read(int part, int from, Block into, int to, int count) {
        for (int done = 0; done < count; ) {
            int offset = (from + done) % Block.SIZE;
            int run = Math.min(count - done, Block.SIZE - offset);
            into.copy(to + done, block((from + done) / Block.SIZE)[part], offset, run);
            done += run;
        }
    }

    /** Copies every {@code stride}th value of one part to the start of a block of this format. */
    void readEvery(int stride, int part, int from, Block into, int count) {
        if (stride == 1) {
            read(part, from, into, 0, count);
            return;
        }
        for (int i = 0, index = from; i < count; i++, index += stride) {
            into.copyOne(i, block(index / Block.SIZE)[part], index % Block.SIZE);
        }
    }

    /** Replaces a run of one part by the start of a block of this format. */
    void write(int part, int to, Block from, int count) {
        for (int done = 0; done < count; ) {
            int offset = (to + done) % Block.SIZE;
            int run = Math.min(count - done, Block.SIZE - offset);
            block((to + done) / Block.SIZE)[part].copy(offset, from, done, run);
            done += run;
        }
    }

    /** Takes a length, and leaves it to the caller to shape and fill every block. */
    void resize(int newLength) {
        resize(newLength, false);
    }

    private void resize(int newLength, boolean join) {
        length = checkLength(newLength);
        if (isJoined != join) {
            isJoined = join;
        }
        int had = blocks.length;
        if (had < blockCount()) {
            blocks = Arrays.copyOf(blocks, blockCount());
            for (int block = had; block < blocks.length; block++) {
                blocks[block] = Block.row(parts);
            }
        }
    }

    static int blocksFor(int length) {
        return (length + Block.SIZE - 1) >>> Integer.numberOfTrailingZeros(Block.SIZE);
    }

    int blockCount() {
        return blocksFor(length);
    }

    int blockSize(int block) {
        return Math.min(Block.SIZE, length - block * Block.SIZE);
    }

    static int checkLength(int length) {
        if (length < 0) {
            throw new IllegalArgumentException("length " + length + " must not be negative");
        }
        return length;
    }
}
