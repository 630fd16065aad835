package org.hlscosim.axi.dma;

import org.hlscosim.axi.Burst.Direction;

/** One DMA request. Its address and size are unsigned. */
public record Transfer(Direction direction, long mramAddress, long bytes) {
    /** As in {@code R(16,8)}. */
    @Override
    public String toString() {
        return (direction == Direction.READ ? "R(" : "W(") + Long.toUnsignedString(mramAddress) + ","
                + Long.toUnsignedString(bytes) + ")";
    }
}
