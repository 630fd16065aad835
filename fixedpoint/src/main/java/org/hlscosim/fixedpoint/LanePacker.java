package org.hlscosim.fixedpoint;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;

/**
 * Moves arrays from and to little-endian words that hold one element in each lane, lane 0 lowest. A complex element
 * has its real part in the low half of its lane. Unpacking ignores the bits above a value; packing fills them with its
 * sign, and all bits outside the lanes with zeros. One thread at a time may use it.
 */
public final class LanePacker {
    private final LaneLayout layout;
    private final LaneReader reader;
    private final LaneWriter writer;

    /** Words of {@code wordBytes} bytes, with lane k at bit {@code k * laneBits}. */
    public LanePacker(int wordBytes, int lanesPerWord, int laneBits) {
        layout = new LaneLayout(wordBytes, lanesPerWord, laneBits);
        LaneWindow window = new LaneWindow(layout);
        reader = new LaneReader(layout, window);
        writer = new LaneWriter(layout, window);
    }

    /** The words that hold this many elements. */
    public int wordsFor(int count) {
        return layout.wordsFor(Storage.checkLength(count));
    }

    /** Reads {@code count} elements from lane {@code firstLane} on; {@code into} takes that length. */
    public void unpack(ByteBuffer words, int firstLane, int count, ApArray<?, ?> into) {
        checkRun(words, firstLane, count);
        boolean ready = words.position() == 0 && words.order() == ByteOrder.LITTLE_ENDIAN;
        reader.read(ready ? words : words.slice().order(ByteOrder.LITTLE_ENDIAN), firstLane, count, into);
    }

    /**
     * {@link #unpack} without a copy, where the buffer has an array and the layout allows. The bytes must then stay as
     * they are until {@code into} has been used, or has been reset. It never writes to them.
     */
    public void view(ByteBuffer words, int firstLane, int count, ApArray<?, ?> into) {
        checkRun(words, firstLane, count);
        if (!reader.tryView(words, firstLane, count, into)) {
            unpack(words, firstLane, count, into);
        }
    }

    private void checkRun(ByteBuffer words, int firstLane, int count) {
        Objects.checkFromIndexSize(
                firstLane, count, (long) (words.remaining() / layout.wordBytes()) * layout.lanesPerWord());
    }

    /** Writes {@link #wordsFor} whole words to the start of {@code words}. */
    public void pack(ApArray<?, ?> from, byte[] words) {
        writer.write(from, words);
    }
}
