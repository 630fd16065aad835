package org.hlscosim.cosim.cli;

import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.hlscosim.cosim.csim.Csim;
import org.hlscosim.cosim.report.RunReport;
import org.hlscosim.cosim.subject.Subject;
import org.hlscosim.golden.batch.CaseSource;
import org.hlscosim.golden.check.CheckResult;
import org.hlscosim.golden.check.CrossCheck;
import org.hlscosim.golden.check.Sides;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that every checking command has: when to stop, and where the report goes. */
final class CheckOptions {
    @Option(
            names = "--max-findings",
            paramLabel = "N",
            description = "Stop after this many failing cases (default: 3).")
    private int maxFindings = 3;

    @Mixin
    private ReportOptions reports = new ReportOptions();

    @Option(
            names = "--checks-only",
            description = "With no expected side, pass if no crash, assert, stray access or uninitialised value shows.")
    private boolean checksOnly;

    @Mixin
    private ThreadOptions threads = new ThreadOptions();

    boolean checksOnly() {
        return checksOnly;
    }

    CheckResult check(Subject subject, Sides sides, CaseSource cases, Progress progress) {
        int limit = (int) Settings.requireInRange("--max-findings", maxFindings, 1, Integer.MAX_VALUE);
        try (progress) {
            return new CrossCheck(sides, subject.comparison(), threads.count(), limit)
                    .run(cases, progress)
                    .accepting(checksOnly);
        }
    }

    static RunReport runReport(Subject subject, String cases, Sides sides, CheckResult result, List<String> again) {
        Map<String, String> facts = new LinkedHashMap<>(sides.actual().provenance());
        if (!result.findings().isEmpty()) {
            // It would count the trials of shrinking, and whatever other threads ran past the last finding.
            facts.remove(Csim.TOUCHED);
        }
        facts.putAll(subject.facts());
        facts.put("advice", subject.advice(result.findings()));
        facts.remove("advice", "");
        return new RunReport(
                subject.kernel(), cases, sides.expectedName(), sides.actual().name(), facts, result, again);
    }

    /** As {@link ReportOptions#report}. */
    int report(Terminal terminal, Collection<Path> inputs, Consumer<Consumer<RunReport>> work) {
        return reports.report(terminal, inputs, work);
    }
}
