package org.hlscosim.golden.check;

import java.util.List;
import org.hlscosim.model.run.Case;

/**
 * A case that failed.
 *
 * @param caseNumber its position in the run, from 1
 * @param vectors what reproduces it: the case with its expected outcome, after any whose statics it continues. The
 *     last has no outcome if the expected side itself failed.
 */
public record Finding(long caseNumber, List<Case> vectors, Difference difference) {
    public Case failedCase() {
        return vectors.get(vectors.size() - 1);
    }
}
