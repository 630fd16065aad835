package org.hlscosim.model.timing;

import org.hlscosim.axi.Burst.Direction;

/** What crossed one direction of one port. */
public record ChannelLoad(String memory, Direction direction, long words, long bursts, long beats) {
    /** In beats; 0 if there was no burst. */
    public double meanBurstLength() {
        return bursts == 0 ? 0 : (double) beats / (double) bursts;
    }

    /** The share of {@code cycles} in which a beat crosses. */
    public double occupancy(long cycles) {
        return cycles == 0 ? 0 : (double) beats / (double) cycles;
    }
}
