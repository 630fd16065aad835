package org.hlscosim.golden.sweep;

import org.hlscosim.model.real.Cost;

/** What became of a point. */
public sealed interface PointResult {
    /** A figure that this sort of kernel cannot give. */
    long UNKNOWN = -1;

    /** The point cannot be built or run. */
    record Illegal(String reason) implements PointResult {}

    /**
     * The figures of a legal point.
     *
     * @param accumulatorOverflows the steps that left the accumulator's range on this data
     * @param provedSafe whether no input at all can overflow the accumulator at this shape
     * @param safeAccumulatorBits the least width of which that could be said
     */
    record Measured(
            Accuracy accuracy,
            long inputClips,
            long accumulatorOverflows,
            long outputOverflows,
            boolean provedSafe,
            long safeAccumulatorBits,
            long busWords,
            Cost cost)
            implements PointResult {

        /** Whether anything that is counted clipped, wrapped or saturated on this data. */
        public boolean overflowed() {
            return inputClips > 0 || accumulatorOverflows > 0 || outputOverflows > 0;
        }
    }
}
