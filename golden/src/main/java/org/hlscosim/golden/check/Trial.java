package org.hlscosim.golden.check;

import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * One call on both sides.
 *
 * @param expected null if there is no expected side
 * @param difference null if the checked side is right
 */
public record Trial(
        Case call,
        @Nullable Outcome expected,
        Outcome actual,
        @Nullable Difference difference) {
    /** The call with its expected outcome, as a vector file holds it. */
    public Case asVector(Comparison comparison) {
        return call.withRecorded(expected == null ? comparison.unchanged(call) : expected);
    }
}
