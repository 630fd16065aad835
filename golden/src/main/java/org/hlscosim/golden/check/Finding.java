package org.hlscosim.golden.check;

import java.util.List;
import org.hlscosim.model.run.Case;

/**
 * A case that failed.
 *
 * @param caseNumber its position in the run, from 1
 * @param vectors what reproduces it, shrunk where that was possible: the case with its expected outcome, after any
 *     whose statics it continues. The last has no outcome if the expected side itself failed.
 * @param difference how the last of the vectors fails, and why
 * @param shrunkTo as in {@code 1 call of 4, 2 non-zero inputs of 64}; empty if the vectors are the original ones
 * @param wrongValues those of the original case, in the order of ports and words, up to {@link WrongValue#MOST_KEPT}
 */
public record Finding(
        long caseNumber, List<Case> vectors, Difference difference, String shrunkTo, List<WrongValue> wrongValues) {
    /** A finding as the run met it, before anyone has looked into it. */
    public Finding(long caseNumber, List<Case> vectors, Difference difference) {
        this(caseNumber, vectors, difference, "", List.of());
    }

    public Case failedCase() {
        return vectors.get(vectors.size() - 1);
    }
}
