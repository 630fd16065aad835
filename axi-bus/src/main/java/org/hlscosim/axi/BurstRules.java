package org.hlscosim.axi;

import java.util.function.Consumer;
import org.hlscosim.axi.Burst.Direction;

/**
 * How the Vitis adapter cuts a request into bursts: whole beats, at most {@code maxBeats} at a time, and never across
 * a 4 KiB boundary.
 */
public record BurstRules(int bytesPerBeat, int maxBeats) {
    private static final int PAGE_BYTES = 4096;
    private static final int DEFAULT_MAX_BEATS = 16;
    private static final int MIN_PORT_BYTES = 4;

    public BurstRules {
        if (Integer.bitCount(bytesPerBeat) != 1 || Integer.compareUnsigned(bytesPerBeat, PAGE_BYTES) > 0) {
            throw new IllegalArgumentException(bytesPerBeat + " bytes a beat: must be a power of two up to 4096");
        }
        if (Integer.bitCount(maxBeats) != 1 || Integer.compareUnsigned(maxBeats, 256) > 0) {
            throw new IllegalArgumentException("burst length " + maxBeats + ": must be a power of two in 1..256");
        }
    }

    /** The port that Vitis builds for this word when no pragma says otherwise. */
    public static BurstRules defaultsFor(int wordBits) {
        return new BurstRules(Math.max(MIN_PORT_BYTES, MemoryImage.bytesPerWord(wordBits)), DEFAULT_MAX_BEATS);
    }

    /** Issues the bursts of one request, in order. An empty request has none. */
    public void split(Direction direction, long byteAddress, long byteCount, Consumer<Burst> bursts) {
        if (byteCount == 0) {
            return;
        }
        long stop = (byteAddress + byteCount + bytesPerBeat - 1) & -bytesPerBeat;
        for (long next = byteAddress & -bytesPerBeat; next < stop; ) {
            long room = Math.min(stop - next, PAGE_BYTES - (next & (PAGE_BYTES - 1)));
            int beats = (int) Math.min(maxBeats, room / bytesPerBeat);
            bursts.accept(new Burst(direction, next, beats, bytesPerBeat));
            next += (long) beats * bytesPerBeat;
        }
    }
}
