package org.hlscosim.golden.check;

import java.util.List;

/**
 * What a cross-check found.
 *
 * @param firstSkip why the first skipped case was skipped, or empty
 */
public record CheckResult(Tally tally, List<Finding> findings, String firstSkip) {
    public Verdict verdict() {
        if (!findings.isEmpty()) {
            return Verdict.FAIL;
        }
        return tally.compared() == 0 ? Verdict.UNCHECKED : Verdict.PASS;
    }
}
