package org.hlscosim.golden.check;

import org.hlscosim.model.Design;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * The implementations of a cross-check.
 *
 * @param expected null where there is none, so that cases are only run
 * @param referee a golden that checks recorded faults, for an {@code actual} that is not itself the golden
 */
public record Sides(
        @Nullable Implementation expected,
        Implementation actual,
        @Nullable Implementation referee) {
    /** What reports call the expected side. */
    public String expectedName() {
        return expected == null ? "nothing" : expected.name();
    }

    /** An implementation against the design's golden. */
    public static Sides verifying(Design design, Implementation actual) {
        return new Sides(new GoldenImplementation(design), actual, null);
    }

    /** Whether the checked side must run a call that has this expected outcome. */
    boolean actualMustRun(Outcome wanted) {
        return wanted instanceof Outcome.Refused refused
                ? actual.checks(refused.kind())
                : wanted instanceof Outcome.Completed;
    }
}
