package org.hlscosim.cosim.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hlscosim.cosim.rtl.RtlSubject;
import org.hlscosim.cosim.subject.Subject;
import org.hlscosim.golden.check.Finding;
import org.hlscosim.golden.vectors.FindingFile;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Outcome;

/**
 * Saves a finding of {@code verify}, and gives a command that fails in the same way.
 *
 * @param replayFlags what makes {@code replay} choose the same code
 * @param wholeCommand the arguments of this run, for a finding that no file can repeat
 */
record Again(Terminal terminal, Path folder, String origin, List<String> replayFlags, List<String> wholeCommand) {
    static final Path DEFAULT_FOLDER = Path.of("hlscosim-out");

    String commandFor(Subject subject, Finding finding) {
        List<String> words = new ArrayList<>(List.of(terminal.program()));
        if (isRepeatable(subject, finding)) {
            try {
                Path saved = FindingFile.save(folder, subject.kernel(), finding, origin);
                words.addAll(List.of(
                        "replay", ShellWords.path(saved), "--on", subject instanceof RtlSubject ? "rtl" : "csim"));
                words.addAll(replayFlags);
                return ShellWords.join(words);
            } catch (BadInputException unwritable) {
                terminal.err().println("hlscosim: " + unwritable.getMessage());
            }
        }
        words.addAll(wholeCommand);
        return ShellWords.join(words);
    }

    /** A file holds a floating-point reference's values rounded, which may bring them within the tolerance. */
    private static boolean isRepeatable(Subject subject, Finding finding) {
        Case failed = finding.failedCase();
        if (!(failed.recorded() instanceof Outcome.Completed expected) || expected.unquantized() == null) {
            return failed.recorded() != null;
        }
        List<Outcome> outcomes = subject.csim().run(finding.vectors());
        Outcome rounded =
                new Outcome.Completed(expected.memories(), expected.streams(), expected.results(), expected.bus());
        return subject.comparison().compare(failed, rounded, outcomes.get(outcomes.size() - 1), "csim") != null;
    }
}
