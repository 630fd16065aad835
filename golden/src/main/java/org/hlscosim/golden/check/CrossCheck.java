package org.hlscosim.golden.check;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.hlscosim.golden.batch.CaseSource;
import org.hlscosim.golden.batch.OrderedBatches;
import org.hlscosim.golden.check.BatchCheck.Judgement;
import org.hlscosim.model.run.Cause;

/**
 * Runs cases on two sides and compares every outcome. The result is the same on any number of threads.
 *
 * @param maxFindings the run ends with this many findings, or with the first timeout
 */
public record CrossCheck(Sides sides, Comparison comparison, int threads, int maxFindings) {
    /** Checks the cases, and tells {@code progress} from time to time how many are done. */
    public CheckResult run(CaseSource cases, LongConsumer progress) {
        Totals totals = new Totals();
        OrderedBatches.run(
                cases, threads, batch -> new BatchCheck(sides, comparison, batch).judge(maxFindings), batch -> {
                    boolean goOn = totals.add(batch, maxFindings);
                    progress.accept(totals.tally.cases());
                    return goOn;
                });
        return new CheckResult(totals.tally, List.copyOf(totals.findings), totals.firstSkip);
    }

    private static final class Totals {
        private final List<Finding> findings = new ArrayList<>();
        private Tally tally = Tally.NONE;
        private String firstSkip = "";

        /** Whether the run goes on. */
        boolean add(List<Judgement> batch, int maxFindings) {
            for (Judgement judgement : batch) {
                tally = tally.plus(judgement.tally());
                firstSkip = firstSkip.isEmpty() ? judgement.skipReason() : firstSkip;
                Difference difference = judgement.difference();
                if (difference != null) {
                    findings.add(new Finding(tally.cases(), judgement.vectors(), difference));
                    if (findings.size() >= maxFindings || difference.cause() == Cause.TIMEOUT) {
                        return false;
                    }
                }
            }
            return true;
        }
    }
}
