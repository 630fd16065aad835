package org.hlscosim.model.timing;

import java.util.List;

/**
 * A call played through its schedule.
 *
 * @param cycles from start to done, stalls included
 * @param stallCycles those in which the kernel waits for the bus
 */
public record Estimate(
        long cycles, long stallCycles, List<ChannelLoad> channels, List<Loop> loops, Work work, Timeline timeline) {
    /**
     * The totals of one loop or wait.
     *
     * @param level how many loops enclose it
     * @param runs how often it was entered
     * @param ii the cycles from one trip to the next; 0 unless it is pipelined
     * @param depth the cycles that a run of a pipelined loop takes beyond II x trips
     */
    public record Loop(String name, int level, long runs, long trips, double ii, double depth, long cycles) {}
}
