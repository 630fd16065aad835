package org.hlscosim.axi;

/** One AXI4 INCR burst. */
public record Burst(Direction direction, long byteAddress, int beats, int bytesPerBeat) {
    /** No burst may cross a multiple of this. */
    public static final int PAGE_BYTES = 4096;

    /** The channel pair that a burst uses. */
    public enum Direction {
        READ,
        WRITE
    }
}
