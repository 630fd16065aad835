package org.hlscosim.fixedpoint;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.hlscosim.fixedpoint.Block.Kind;
import org.hlscosim.fixedpoint.loops.IntLoops;
import org.hlscosim.fixedpoint.loops.LongLoops;

/** The half of {@link LanePacker} that packs. */
final class LaneWriter {
    private final LaneLayout layout;
    private final LaneWindow window;
    private final Block spare = new Block();
    private final Block merged = new Block();

    LaneWriter(LaneLayout layout, LaneWindow window) {
        this.layout = layout;
        this.window = window;
    }

    void write(ApArray<?, ?> from, byte[] words) {
        int partBits = layout.partBits(from);
        int laneBits = layout.laneBits();
        Arrays.fill(words, 0, Math.multiplyExact(layout.wordsFor(from.length()), layout.wordBytes()), (byte) 0);
        ByteBuffer target = ByteBuffer.wrap(words).order(ByteOrder.LITTLE_ENDIAN);
        for (int block = 0; block < from.storage.blockCount(); block++) {
            Block[] parts = from.storage.block(block);
            int first = block * Block.SIZE;
            int size = from.storage.blockSize(block);
            if (layout.hasStride(Integer.SIZE)) {
                target.asIntBuffer().put(first, merge(Kind.INT, parts, partBits).ints, 0, size);
            } else if (layout.hasStride(Long.SIZE)) {
                target.asLongBuffer().put(first, merge(Kind.LONG, parts, partBits).planes[0], 0, size);
            } else {
                window.load(target, first, size);
                if (laneBits <= Long.SIZE) {
                    Block lanes = merge(Kind.holding(laneBits), parts, partBits);
                    window.scatter(lanes.as(Kind.LONG, spare).planes[0], size, laneBits, 0);
                } else {
                    for (int part = 0; part < parts.length; part++) {
                        writeField(parts[part], partBits, part * partBits);
                    }
                }
                window.store(words);
            }
        }
    }

    private Block merge(Kind kind, Block[] parts, int partBits) {
        int size = parts[0].size;
        long mask = Block.ones(partBits);
        merged.shape(kind, layout.laneBits(), size).clear();
        for (int part = 0; part < parts.length; part++) {
            Block values = parts[part].as(kind, spare);
            if (kind == Kind.INT) {
                IntLoops.addField(merged.ints, values.ints, (int) mask, 1 << (part * partBits), size);
            } else {
                LongLoops.addField(merged.planes[0], values.planes[0], 0, mask, 1L << (part * partBits), size);
            }
        }
        return merged;
    }

    private void writeField(Block part, int partBits, int offset) {
        Block values = part.as(partBits <= Long.SIZE ? Kind.LONG : Kind.DIGITS, partBits, spare);
        int planeBits = values.kind == Kind.LONG ? partBits : Block.DIGIT_BITS;
        for (int k = 0, low = 0; low < partBits; k++, low += planeBits) {
            window.scatter(values.planes[k], values.size, Math.min(planeBits, partBits - low), offset + low);
        }
    }
}
