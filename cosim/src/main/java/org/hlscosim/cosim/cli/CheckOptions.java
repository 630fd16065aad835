package org.hlscosim.cosim.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.hlscosim.cosim.report.JsonReport;
import org.hlscosim.cosim.report.Report;
import org.hlscosim.cosim.report.RunReport;
import org.hlscosim.cosim.report.TextReport;
import org.hlscosim.cosim.subject.Subject;
import org.hlscosim.golden.batch.CaseSource;
import org.hlscosim.golden.check.CheckResult;
import org.hlscosim.golden.check.CrossCheck;
import org.hlscosim.golden.check.Sides;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that every checking command has: when to stop, and where the report goes. */
final class CheckOptions {
    @Option(
            names = "--max-findings",
            paramLabel = "N",
            description = "Stop after this many failing cases (default: 3).")
    private int maxFindings = 3;

    @Option(
            names = "--json",
            paramLabel = "FILE",
            description = "Also write the report as JSON; - for standard output.")
    private @Nullable Path json;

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
        facts.putAll(subject.facts());
        return new RunReport(
                subject.kernel(), cases, sides.expectedName(), sides.actual().name(), facts, result, again);
    }

    /**
     * Reports each run that {@code work} hands over, and returns the exit status. Report files are written even if the
     * work fails, so that a script never reads an earlier run's pass.
     */
    int report(Terminal terminal, Collection<Path> inputs, Consumer<Consumer<RunReport>> work) {
        OutputFile jsonFile = json == null ? null : new OutputFile(json);
        if (jsonFile != null) {
            jsonFile.requireApartFrom("--json", inputs);
        }
        List<RunReport> runs = new ArrayList<>();
        String error = "the run did not finish";
        try {
            work.accept(run -> {
                runs.add(run);
                if (jsonFile == null || !jsonFile.isStandardOutput()) {
                    terminal.out().print(TextReport.of(run));
                }
            });
            error = "";
        } catch (RuntimeException failure) {
            error = String.valueOf(failure.getMessage());
            throw failure;
        } finally {
            Report report = new Report(runs, error);
            if (jsonFile != null) {
                jsonFile.write(terminal, out -> JsonReport.write(report, out));
            }
        }
        return ExitCode.of(new Report(runs, "").verdict());
    }
}
