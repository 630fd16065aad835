package org.hlscosim.model.real;

import org.hlscosim.fixedpoint.CastCounts;
import org.jspecify.annotations.Nullable;

/** Hears of a golden's overflows. */
@FunctionalInterface
public interface OverflowListener {
    /** Nothing is counted, and the golden runs at full speed. */
    OverflowListener NONE = stage -> null;

    /** Where a value is cast. */
    enum Stage {
        ACCUMULATOR,
        OUTPUT
    }

    /** Counts for the calling thread alone to give to the casts of a stage, or null if nobody listens. */
    @Nullable
    CastCounts countsFor(Stage stage);
}
