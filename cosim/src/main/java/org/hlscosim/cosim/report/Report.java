package org.hlscosim.cosim.report;

import java.util.List;
import org.hlscosim.golden.check.Verdict;

/**
 * All that a command checked.
 *
 * @param error the bad input that cut it short, or empty
 */
public record Report(List<RunReport> runs, String error) {
    public static final Report UNFINISHED = new Report(List.of(), "the run did not finish");

    /** The worst of the runs' verdicts. A command that was cut short never passes. */
    public Verdict verdict() {
        Verdict worst = runs.isEmpty() || !error.isEmpty() ? Verdict.UNCHECKED : Verdict.PASS;
        for (RunReport run : runs) {
            worst = run.result().verdict().compareTo(worst) > 0 ? run.result().verdict() : worst;
        }
        return worst;
    }

    public long cases() {
        return runs.stream().mapToLong(run -> run.result().tally().cases()).sum();
    }
}
