package org.hlscosim.axi;

/** One AXI4 INCR burst. */
public record Burst(Direction direction, long byteAddress, int beats, int bytesPerBeat) {
    /** The channel pair that a burst uses. */
    public enum Direction {
        READ,
        WRITE
    }
}
