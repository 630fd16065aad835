package org.hlscosim.fixedpoint;

import java.nio.ByteBuffer;
import org.hlscosim.fixedpoint.Block.Kind;
import org.hlscosim.fixedpoint.loops.BitLoops;

/** A copy of the packed words that hold one block's lanes, in which a field may start at any bit. */
final class LaneWindow {
    private final int wordBytes;
    private final int lanesPerWord;
    private final int laneBits;
    /** Where each lane starts, counted from the start of a word. */
    private int[] laneStarts = {};

    private long[] longs = {};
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
        int whole = byteCount / Long.BYTES;
        if (longs.length < whole + 2) {
            longs = new long[whole + 2];
        }
        words.position(firstByte).asLongBuffer().get(longs, 0, whole);
        longs[whole] = 0;
        for (int i = whole * Long.BYTES; i < byteCount; i++) {
            longs[whole] |= (words.get(firstByte + i) & 0xffL) << (i * Byte.SIZE);
        }
    }

    /** Copies the words back to where they came from. */
    void store(ByteBuffer words) {
        int whole = byteCount / Long.BYTES;
        words.position(firstByte).asLongBuffer().put(longs, 0, whole);
        for (int i = whole * Long.BYTES; i < byteCount; i++) {
            words.put(firstByte + i, (byte) (longs[whole] >>> (i * Byte.SIZE)));
        }
    }

    /** Fills a block, or one plane of it, with the bits of each lane from {@code offset} up, and whatever follows. */
    void gather(Block out, int plane, int offset) {
        if (out.kind == Kind.INT) {
            BitLoops.gather(out.ints, longs, laneStarts, firstLane, offset, out.size);
        } else {
            BitLoops.gather(out.planes[plane], longs, laneStarts, firstLane, offset, out.size);
        }
    }

    /** Sets the low {@code bits} of one plane in each lane, from {@code offset} up, where there must be zeros. */
    void scatter(Block values, int plane, int bits, int offset) {
        BitLoops.scatter(values.planes[plane], Block.ones(bits), longs, laneStarts, firstLane, offset, values.size);
    }
}
