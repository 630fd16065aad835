package org.hlscosim.fixedpoint;

import java.nio.ByteBuffer;
import org.hlscosim.fixedpoint.Block.Kind;
import org.hlscosim.fixedpoint.loops.BitLoops;
import org.hlscosim.fixedpoint.loops.LongLoops;
import org.hlscosim.fixedpoint.loops.PackedInts;
import org.hlscosim.fixedpoint.loops.PackedLoops;

/** The half of {@link LanePacker} that unpacks. */
final class LaneReader {
    private final LaneLayout layout;
    private final LaneWindow window;
    private final Block spare = new Block();
    private final Block otherSpare = new Block();
    private byte[] ints = {};

    LaneReader(LaneLayout layout, LaneWindow window) {
        this.layout = layout;
        this.window = window;
    }

    /** Lends the words to an array, if they hold its values joined just as {@link Storage} would. */
    boolean tryView(ByteBuffer words, int first, int count, ApArray<?, ?> into) {
        boolean asStored = joins(into, count) && fillsHalves(into) && layout.hasStride(Integer.SIZE);
        if (!asStored || !words.hasArray()) {
            return false;
        }
        into.storage.borrowJoined(count, words.array(), words.arrayOffset() + words.position() + first * Integer.BYTES);
        return true;
    }

    /** The buffer must be little-endian, and start at the first word. */
    void read(ByteBuffer words, int first, int count, ApArray<?, ?> into) {
        int partBits = layout.partBits(into);
        if (joins(into, count)) {
            readJoined(words, first, count, into);
            return;
        }
        Storage storage = into.storage;
        storage.resize(count);
        Kind kind = Kind.holding(Math.max(layout.laneBits(), into.format.signedWidth()));
        for (int block = 0; block < storage.blockCount(); block++) {
            int from = first + block * Block.SIZE;
            int size = storage.blockSize(block);
            if (kind == Kind.INT) {
                readFromInts(words, from, size, partBits, storage.block(block), into.format);
            } else if (kind == Kind.LONG) {
                readFromLongs(words, from, size, partBits, storage.block(block), into.format);
            } else {
                window.load(words, from, size);
                for (int part = 0; part < into.parts; part++) {
                    readField(part * partBits, size, storage.block(block)[part], into.format);
                }
            }
        }
    }

    private boolean joins(ApArray<?, ?> into, int count) {
        boolean narrow = layout.laneBits() <= Integer.SIZE && into.format.signedWidth() <= Short.SIZE;
        return into.parts == 2 && narrow && count <= Storage.MAX_JOINED;
    }

    private boolean fillsHalves(ApArray<?, ?> into) {
        return layout.partBits(into) == Short.SIZE && into.format.width() == Short.SIZE;
    }

    private void readJoined(ByteBuffer words, int first, int count, ApArray<?, ?> into) {
        FixedFormat format = into.format;
        PackedInts joined = into.storage.resizeJoined(count);
        for (int done = 0; done < count; done += Block.SIZE) {
            int size = Math.min(Block.SIZE, count - done);
            readLanes(words, first + done, size, joined.from(done));
            if (!fillsHalves(into)) {
                PackedLoops.alignHalves(
                        joined.from(done),
                        layout.partBits(into),
                        (int) format.leastRaw(),
                        (int) Block.ones(format.width()),
                        size);
            }
        }
    }

    private void readFromInts(ByteBuffer words, int first, int size, int partBits, Block[] parts, FixedFormat format) {
        int byteCount = (size + 1) * Integer.BYTES;
        ints = ints.length < byteCount ? new byte[byteCount] : ints;
        PackedInts lanes = new PackedInts(ints, 0);
        readLanes(words, first, size, lanes);
        for (int part = 0; part < parts.length; part++) {
            int[] values = parts[part].shape(format.signedWidth(), size).ints;
            PackedLoops.field(
                    values, lanes, part * partBits, (int) format.leastRaw(), (int) Block.ones(format.width()), size);
        }
    }

    /** May give one lane more than was asked for. */
    private void readLanes(ByteBuffer words, int first, int size, PackedInts out) {
        if (layout.hasStride(Integer.SIZE)) {
            words.get(first * Integer.BYTES, out.bytes(), out.start(), size * Integer.BYTES);
            return;
        }
        // Each load takes as many lanes as it can. Halving those groups costs far less than loading again.
        window.load(words, first, size);
        int group = window.group;
        if (group == 1 || first % group != 0) {
            window.gather(spare.scratch(size), size, layout.laneBits(), 0);
            PackedLoops.narrow(out, spare.planes[0], size);
            return;
        }
        int pairs = (size + 1) / 2;
        long[] groups = spare.scratch(pairs + group);
        long[] halves = otherSpare.scratch(pairs + group);
        window.gatherGroups(groups, size);
        for (; group > 2; group /= 2) {
            BitLoops.halve(halves, groups, layout.start(group / 2), MatrixProduct.divideUp(size, group));
            long[] halved = halves;
            halves = groups;
            groups = halved;
        }
        PackedLoops.splitPairs(out, groups, layout.start(1), pairs);
    }

    private void readFromLongs(ByteBuffer words, int first, int size, int partBits, Block[] parts, FixedFormat format) {
        long[] lanes = parts[0].scratch(size);
        if (layout.hasStride(Long.SIZE)) {
            words.asLongBuffer().get(first, lanes, 0, size);
        } else {
            window.load(words, first, size);
            if (window.group == 1) {
                window.gatherGroups(lanes, size);
            } else {
                window.gather(lanes, size, layout.laneBits(), 0);
            }
        }
        for (int part = parts.length - 1; part >= 0; part--) {
            long[] values = parts[part].shape(Kind.LONG, format.signedWidth(), size).planes[0];
            LongLoops.field(values, lanes, part * partBits, format.leastRaw(), Block.ones(format.width()), size);
        }
    }

    private void readField(int offset, int size, Block out, FixedFormat format) {
        out.shape(Math.max(format.signedWidth(), Long.SIZE), size);
        for (int k = 0; k < out.digits; k++) {
            int bits = out.digits == 1 ? format.width() : Block.DIGIT_BITS;
            window.gather(out.planes[k], size, bits, offset + k * Block.DIGIT_BITS);
            if (k < out.digits - 1) {
                LongLoops.field(out.planes[k], out.planes[k], 0, 0, Block.DIGIT_MASK, size);
            }
        }
        out.wrap(format);
    }
}
