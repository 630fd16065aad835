package org.hlscosim.cosim.bridge;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hlscosim.cosim.project.FlagWords;
import org.hlscosim.cosim.project.Project;
import org.hlscosim.cosim.report.RunReport;
import org.hlscosim.cosim.report.TextReport;
import org.hlscosim.golden.check.CheckResult;
import org.hlscosim.golden.check.Comparison;
import org.hlscosim.golden.check.Difference;
import org.hlscosim.golden.check.Finding;
import org.hlscosim.golden.check.Tally;
import org.hlscosim.golden.vectors.FindingFile;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Outcome;
import org.jspecify.annotations.Nullable;

/** Compares what a testbench's kernel did with the golden's outcome, and words a difference as {@code verify} does. */
final class Mismatches {

    private static final String SIDE = "the kernel";
    private static final Path FOLDER = Path.of("hlscosim-out");
    private static final int FILES_SAVED = 3;
    private static final long HISTORY_BYTES = 32 << 20;
    private static final int BYTES_A_CASE = 1 << 10;

    private final ConfiguredKernel kernel;
    private final String openedAs;
    private final Comparison comparison;
    private final List<Case> history = new ArrayList<>();
    private long historyBytes;
    private int saved;

    Mismatches(ConfiguredKernel kernel, Comparison comparison, String openedAs) {
        this.kernel = kernel;
        this.openedAs = openedAs;
        this.comparison = comparison;
    }

    /** Keeps a call that later ones continue, while they all fit. */
    synchronized void remember(Case vector) {
        historyBytes += BYTES_A_CASE + 2 * vector.sizeInBytes();
        if (historyBytes > HISTORY_BYTES) {
            history.clear();
        } else {
            history.add(history.isEmpty() ? vector.standingAlone() : vector);
        }
    }

    /** The finding, or null if the outcome recorded with {@code vector} is the expected one. */
    @Nullable
    String report(long number, Case vector, Outcome expected) {
        Difference difference = comparison.compare(vector, expected, Objects.requireNonNull(vector.recorded()), SIDE);
        if (difference == null) {
            return null;
        }
        Finding finding = new Finding(number, List.of(vector), difference);
        CheckResult result = new CheckResult(new Tally(1, 0, 0, 0, 0, 0, 0), List.of(finding), "");
        String report = TextReport.of(
                new RunReport(kernel, "testbench", "golden", SIDE, Map.of(), result, List.of(again(finding))));
        return report.substring(0, report.indexOf("\n\n"));
    }

    /** The kernel's source is unknown here, so the saved vector holds its outcome, and fails on the golden. */
    private synchronized String again(Finding finding) {
        List<Case> vectors = finding.failedCase().continues() ? history : finding.vectors();
        if (saved == FILES_SAVED || vectors.isEmpty()) {
            return "record the testbench's calls, and replay that file";
        }
        try {
            Finding whole = new Finding(finding.caseNumber(), vectors, finding.difference());
            Path file = FindingFile.save(FOLDER, kernel, whole, "what a testbench's kernel did");
            saved++;
            List<String> words = new ArrayList<>(
                    List.of("hlscosim", "replay", file.toAbsolutePath().toString()));
            if (Project.isFile(openedAs)) {
                words.addAll(
                        List.of("--kernel", Path.of(openedAs).toAbsolutePath().toString()));
            }
            return FlagWords.join(words);
        } catch (BadInputException unwritable) {
            return "the case was not saved: " + unwritable.getMessage();
        }
    }
}
