package org.hlscosim.fixedpoint;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.hlscosim.fixedpoint.loops.BitLoops;

/** A copy of the packed words that hold one block's lanes, in which a field may start at any bit. */
final class LaneWindow {
    /** With more longs in a word, a vector pass for each costs more than scalar loads. */
    private static final int MAX_SLOTS = 4;

    /** The bytes before the first word, which those passes read and ignore. */
    private static final int LEAD = MAX_SLOTS * Long.BYTES;

    private final LaneLayout layout;

    /** The lanes that one load takes; see {@link LaneLayout#group}. */
    final int group;

    /** The longs in a word, if it has one for each group and vector passes can move each into its own; else 0. */
    private final int slots;

    // For each lane or group from the start of a word: the bit of the copy where it starts.
    private int[] laneStarts = {};
    private int[] groupStarts = {};

    /** For each slot, all ones at the groups that take it. */
    private long[][] slotMasks = {};

    private byte[] copy = {};
    private int firstLane;
    private int firstByte;
    private int byteCount;

    LaneWindow(LaneLayout layout) {
        this.layout = layout;
        group = layout.group();
        int longs = (layout.wordBytes() + Long.BYTES - 1) / Long.BYTES;
        boolean oneEach = layout.lanesPerWord() * Long.BYTES == group * layout.wordBytes()
                && Long.bitCount(layout.wordBytes()) == 1;
        boolean oneLoad = longs == 1 || groupBits() <= BitLoops.SURE_BITS || groupBits() == Long.SIZE;
        slots = oneEach && oneLoad && longs <= MAX_SLOTS ? longs : 0;
    }

    private int groupBits() {
        return layout.start(group - 1) + layout.laneBits();
    }

    /** Copies the words that hold {@code count} lanes from {@code first} on. */
    void load(ByteBuffer words, int first, int count) {
        firstLane = first % layout.lanesPerWord();
        firstByte = first / layout.lanesPerWord() * layout.wordBytes();
        byteCount = layout.wordsFor(firstLane + count) * layout.wordBytes();
        if (laneStarts.length < firstLane + count) {
            tabulate(firstLane + count);
        }
        if (copy.length < LEAD + byteCount + BitLoops.SPARE_BYTES) {
            copy = new byte[LEAD + byteCount + BitLoops.SPARE_BYTES];
        }
        words.get(firstByte, copy, LEAD, byteCount);
    }

    private void tabulate(int lanes) {
        laneStarts = new int[lanes];
        groupStarts = new int[groupsFor(lanes)];
        slotMasks = new long[slots][groupStarts.length];
        for (int lane = 0; lane < lanes; lane++) {
            laneStarts[lane] = LEAD * Byte.SIZE + layout.start(lane);
        }
        for (int i = 0; i < groupStarts.length; i++) {
            groupStarts[i] = laneStarts[i * group];
            if (slots > 0) {
                slotMasks[i % slots][i] = -1;
            }
        }
    }

    private int groupsFor(int lanes) {
        return (lanes + group - 1) / group;
    }

    /** Copies the words back to where they came from. */
    void store(byte[] words) {
        System.arraycopy(copy, LEAD, words, firstByte, byteCount);
    }

    /** Gives {@code bits} of each lane from {@code offset} up, under any others. */
    void gather(long[] out, int count, int bits, int offset) {
        gather(out, laneStarts, firstLane, count, bits, offset);
    }

    /** Gives a long for each group of {@code count} lanes, the first of which must start one. */
    void gatherGroups(long[] out, int count) {
        if (slots == 0 || firstLane != 0) {
            gather(out, groupStarts, firstLane / group, groupsFor(count), groupBits(), 0);
            return;
        }
        Arrays.fill(out, 0, groupsFor(count), 0);
        for (int slot = 0; slot < slots; slot++) {
            int bit = layout.start(slot * group) - slot * Long.SIZE;
            BitLoops.blend(out, copy, LEAD + (bit >> 3), bit & 7, slotMasks[slot], groupsFor(count));
        }
    }

    private void gather(long[] out, int[] starts, int first, int count, int bits, int offset) {
        BitLoops.gather(out, copy, starts, first, offset, count);
        if (bits > BitLoops.SURE_BITS) {
            BitLoops.gatherRest(out, copy, starts, first, offset, count);
        }
    }

    /** Sets the low {@code bits} of each value in its lane, from {@code offset} up, where there must be zeros. */
    void scatter(long[] values, int count, int bits, int offset) {
        if (bits == layout.laneBits() && bits <= BitLoops.SURE_BITS) {
            BitLoops.stream(values, Block.ones(bits), copy, laneStarts, firstLane, count);
        } else {
            BitLoops.scatter(values, Block.ones(bits), copy, laneStarts, firstLane, offset, count);
        }
    }
}
