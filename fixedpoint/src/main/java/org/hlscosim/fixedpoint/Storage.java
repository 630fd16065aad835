package org.hlscosim.fixedpoint;

import java.util.Arrays;
import org.hlscosim.fixedpoint.loops.PackedInts;
import org.hlscosim.fixedpoint.loops.PackedLoops;
import org.jspecify.annotations.Nullable;

/**
 * The blocks of an array. Their lanes may be wider than the format needs, but are digits only if they must be.
 *
 * <p>Narrow complex values that come from packed words stay joined, each in the halves of an int, until something asks
 * for their parts: a multiply-accumulate can take them as they are, even straight from a memory image.
 */
final class Storage {
    /** The most values that one array of bytes holds joined. */
    static final int MAX_JOINED = 1 << 28;

    private static final int BLOCK_BITS = Integer.numberOfTrailingZeros(Block.SIZE);
    private static final Block[][] NO_BLOCKS = {};
    private static final byte[] NO_BYTES = {};

    private final FixedFormat format;
    private final int parts;
    private int length;
    private Block[][] blocks = NO_BLOCKS;
    private byte[] ownJoined = NO_BYTES;
    private int joinedStart;

    /** Volatile because parting the values is the work of a reader, of which there may be several. */
    private volatile byte @Nullable [] joined;

    Storage(FixedFormat format, int parts) {
        this.format = format;
        this.parts = parts;
    }

    int length() {
        return length;
    }

    /** The parts of one block. */
    Block[] block(int index) {
        return parted()[index];
    }

    private Block[][] parted() {
        if (joined != null) {
            part();
        }
        return blocks;
    }

    /** One block's values with the real parts in the low halves, or null if they are not held so. */
    @Nullable
    PackedInts joined(int index) {
        byte[] bytes = joined;
        return bytes == null ? null : new PackedInts(bytes, joinedStart).from(index * Block.SIZE);
    }

    /** Takes a length, and joined values that it will only read. */
    void borrowJoined(int newLength, byte[] bytes, int start) {
        resize(newLength, bytes);
        joinedStart = start;
    }

    /** Takes a length, and gives the lanes that the caller must fill with joined values. There is one to spare. */
    PackedInts resizeJoined(int newLength) {
        int byteCount = (newLength + 1) * Integer.BYTES;
        ownJoined = ownJoined.length < byteCount ? new byte[byteCount] : ownJoined;
        borrowJoined(newLength, ownJoined, 0);
        return new PackedInts(ownJoined, 0);
    }

    private synchronized void part() {
        for (int block = 0; block < blockCount(); block++) {
            PackedInts lanes = joined(block);
            int size = blockSize(block);
            for (int part = 0; lanes != null && part < parts; part++) {
                int[] values = blocks[block][part].shape(format.signedWidth(), size).ints;
                PackedLoops.field(
                        values,
                        lanes,
                        part * Short.SIZE,
                        (int) format.leastRaw(),
                        (int) Block.ones(format.width()),
                        size);
            }
        }
        joined = null;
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
        return BlockElements.get(block(index / Block.SIZE)[part], index % Block.SIZE, format);
    }

    void set(int index, int part, Fixed value) {
        BlockElements.set(block(index / Block.SIZE)[part], index % Block.SIZE, value);
    }

    /** Whether another of this format and length holds the same values. */
    boolean hasValuesOf(Storage other) {
        Block spare = new Block();
        for (int block = 0; block < blockCount(); block++) {
            for (int part = 0; part < parts; part++) {
                Block own = block(block)[part];
                if (!own.hasValuesOf(other.block(block)[part].as(own.kind, spare))) {
                    return false;
                }
            }
        }
        return true;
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
        Block[][] all = parted();
        for (int done = 0; done < count; ) {
            int index = from + done * stride;
            int offset = index % Block.SIZE;
            int run = Math.min(count - done, (Block.SIZE - 1 - offset) / stride + 1);
            BlockElements.copyEvery(stride, into, done, all[index >>> BLOCK_BITS][part], offset, run);
            done += run;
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
        resize(newLength, null);
    }

    private void resize(int newLength, byte @Nullable [] bytes) {
        length = checkLength(newLength);
        if (joined != bytes) {
            joined = bytes;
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
        return (length + Block.SIZE - 1) >>> BLOCK_BITS;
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
