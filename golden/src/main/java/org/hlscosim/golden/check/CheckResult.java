package org.hlscosim.golden.check;

import java.util.List;

/**
 * What a cross-check found.
 *
 * @param firstSkip why the first skipped case was skipped, or empty
 */
public record CheckResult(Tally tally, List<Finding> findings, String firstSkip, boolean checksSuffice) {
    public CheckResult(Tally tally, List<Finding> findings, String firstSkip) {
        this(tally, findings, firstSkip, false);
    }

    /** The same, where calls that merely ran cleanly do or do not make a pass. */
    public CheckResult accepting(boolean checksOnly) {
        return new CheckResult(tally, findings, firstSkip, checksOnly);
    }

    public Verdict verdict() {
        if (!findings.isEmpty()) {
            return Verdict.FAIL;
        }
        return tally.compared() > 0 || (checksSuffice && tally.survived() > 0) ? Verdict.PASS : Verdict.UNCHECKED;
    }
}
