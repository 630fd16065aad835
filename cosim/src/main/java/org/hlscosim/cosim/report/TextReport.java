package org.hlscosim.cosim.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hlscosim.golden.check.Difference;
import org.hlscosim.golden.check.Finding;
import org.hlscosim.golden.check.Mismatch;
import org.hlscosim.golden.check.Tally;
import org.hlscosim.model.input.Names;

/** A run as people read it: each finding, then the verdict and what was and was not checked. */
public final class TextReport {
    private final StringBuilder text = new StringBuilder();
    private final RunReport run;

    private TextReport(RunReport run) {
        this.run = run;
    }

    public static String of(RunReport run) {
        TextReport report = new TextReport(run);
        List<Finding> findings = run.result().findings();
        Map<List<Object>, List<Integer>> alike = new LinkedHashMap<>();
        for (int i = 0; i < findings.size(); i++) {
            alike.computeIfAbsent(sameFault(findings.get(i)), any -> new ArrayList<>())
                    .add(i);
        }
        alike.values().forEach(report::addFindings);
        report.addSummary();
        return report.text.toString();
    }

    /** Findings are alike if they have one cause, and name the same source lines, if any. */
    private static List<Object> sameFault(Finding finding) {
        Difference difference = finding.difference();
        return List.of(
                difference.cause(),
                Pattern.compile("\\.\\w+:\\d+")
                        .matcher(difference.explanation())
                        .results()
                        .map(MatchResult::group)
                        .toList());
    }

    /** Shows the first of some findings with one cause, and names the rest. */
    private void addFindings(List<Integer> positions) {
        Finding finding = run.result().findings().get(positions.get(0));
        String name = finding.failedCase().name();
        line("FAIL " + run.kernel().name() + "  case " + finding.caseNumber()
                + (name.isEmpty() ? "" : " " + Names.quote(name))
                + (finding.shrunkTo().isEmpty() ? "" : ", shrunk to " + finding.shrunkTo()));
        ShownInputs.of(run.kernel().design(), finding).forEach(inputs -> line("  " + inputs));
        for (Mismatch mismatch : finding.difference().mismatches()) {
            line("  " + mismatch.place() + "   expected " + mismatch.expected() + "   got " + mismatch.actual());
        }
        line("  cause: " + finding.difference().cause() + ". "
                + finding.difference().explanation() + ".");
        line("  again: " + run.again().get(positions.get(0)));
        if (positions.size() > 1) {
            line("  alike: " + (positions.size() > 2 ? "cases " : "case ")
                    + positions.stream()
                            .skip(1)
                            .map(i ->
                                    Long.toString(run.result().findings().get(i).caseNumber()))
                            .collect(Collectors.joining(", ")));
        }
        line("");
    }

    private void addSummary() {
        Tally tally = run.result().tally();
        int failed = run.result().findings().size();
        String outcome = switch (run.result().verdict()) {
            case PASS ->
                tally.survived() > 0
                        ? "the checks found nothing"
                        : run.actualSide() + " agrees with " + run.expectedSide();
            case FAIL ->
                run.actualSide() + (tally.survived() > 0 ? " fails" : " departs from " + run.expectedSide()) + " in "
                        + failed;
            case UNCHECKED -> "nothing was compared";
        };
        line(run.result().verdict().toString().toUpperCase(Locale.ROOT) + " "
                + run.kernel().name() + "  " + count(tally.cases(), "case") + " (" + run.cases() + "): " + outcome);
        fact("config", run.kernel().config().toString());
        run.provenance().forEach(this::fact);
        if (tally.survived() > 0) {
            fact("checked", "crashes, asserts, bounds and uninitialised data, in " + count(tally.survived(), "call"));
            fact(
                    "unchecked",
                    "values were not compared, since there is no --reference or --golden"
                            + (run.result().checksSuffice() ? "" : "; --checks-only accepts that"));
        } else {
            fact("compared", compared(tally));
        }
        if (tally.busUnchecked() > 0) {
            fact(
                    "unchecked",
                    "bus counts of " + count(tally.busUnchecked(), "call") + ", which this build of " + run.actualSide()
                            + " does not show");
        }
        if (tally.skipped() > 0) {
            fact(
                    "unchecked",
                    count(tally.skipped(), "case") + "; in the first, "
                            + run.result().firstSkip());
        }
    }

    private String compared(Tally tally) {
        List<String> parts = new ArrayList<>();
        parts.add((run.provenance().containsKey("ignored") ? "every other " : "every ")
                + (run.provenance().containsKey("tolerance") ? "output of " : "output bit of ")
                + count(tally.completed(), "call"));
        if (tally.busCompared() > 0) {
            parts.add("bus counts of " + tally.busCompared());
        }
        if (tally.rejected() > 0) {
            parts.add("the rejection of " + count(tally.rejected(), "illegal call"));
        }
        if (tally.goldenOnly() > 0) {
            parts.add(count(tally.goldenOnly(), "illegal call") + " on the golden alone");
        }
        return String.join("; ", parts);
    }

    private static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    private void fact(String label, String value) {
        if (value.isEmpty()) {
            return;
        }
        line("  " + label + " ".repeat(Math.max(1, 11 - label.length())) + value);
    }

    private void line(String content) {
        text.append(Names.oneLine(content)).append('\n');
    }
}
