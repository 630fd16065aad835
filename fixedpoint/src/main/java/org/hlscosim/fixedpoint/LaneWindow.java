package org.hlscosim.fixedpoint;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.hlscosim.fixedpoint.Block.Kind;
import org.hlscosim.fixedpoint.loops.BitLoops;

/** A copy of the packed words that hold one block's lanes, in which a field may start at any bit. */
final class LaneWindow {
    private final int wordBytes;
    private final int lanesPerWord;
    private final int laneBits;
    /** Where each lane starts, counted from the start of a word. */
    private int[] laneStarts = {};

    private ByteBuffer copy = ByteBuffer.allocate(0);
    private int firstLane;
    private int firstByte;
    private int byteCount;

    LaneWindow(int wordBytes, int lanesPerWord, int laneBits) {
        this.wordBytes = wordBytes;
        this.lanesPerWord = lanesPerWord;
        this.laneBits = laneBits;
    }

    /** Copies the words that hold {@code count} lanes from {@code first} on. */
    void load(ByteBuffer words, int first, int count) {
        firstLane = first % lanesPerWord;
        firstByte = first / lanesPerWord * wordBytes;
        byteCount = ((firstLane + count - 1) / lanesPerWord + 1) * wordBytes;
        if (laneStarts.length < firstLane + count) {
            laneStarts = new int[firstLane + count];
            for (int lane = 0; lane < laneStarts.length; lane++) {
                laneStarts[lane] = lane / lanesPerWord * wordBytes * Byte.SIZE + lane % lanesPerWord * laneBits;
            }
        }
        if (copy.capacity() < byteCount + BitLoops.SPARE_BYTES) {
            copy = ByteBuffer.allocate(byteCount + BitLoops.SPARE_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        }
        copy.put(0, words, firstByte, byteCount);
    }

    /** Copies the words back to where they came from. */
    void store(ByteBuffer words) {
        words.put(firstByte, copy, 0, byteCount);
    }

    /** Fills a block, or one plane of it, with {@code bits} of each lane from {@code offset} up, under any others. */
    void gather(Block out, int plane, int bits, int offset) {
        if (out.kind == Kind.INT) {
            BitLoops.gather(out.ints, copy, laneStarts, firstLane, offset, out.size);
        } else {
            BitLoops.gather(out.planes[plane], copy, laneStarts, firstLane, offset, out.size);
            if (bits > BitLoops.SURE_BITS) {
                BitLoops.gatherRest(out.planes[plane], copy, laneStarts, firstLane, offset, out.size);
            }
        }
    }

    /** Sets the low {@code bits} of one plane in each lane, from {@code offset} up, where there must be zeros. */
    void scatter(Block values, int plane, int bits, int offset) {
        BitLoops.scatter(values.planes[plane], Block.ones(bits), copy, laneStarts, firstLane, offset, values.size);
    }
}
