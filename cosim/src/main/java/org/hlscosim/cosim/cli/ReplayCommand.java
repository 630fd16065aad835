package org.hlscosim.cosim.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.hlscosim.cosim.report.RunReport;
import org.hlscosim.cosim.subject.OwnSubject;
import org.hlscosim.cosim.subject.Subject;
import org.hlscosim.golden.batch.CaseSource;
import org.hlscosim.golden.check.CheckResult;
import org.hlscosim.golden.check.Finding;
import org.hlscosim.golden.check.RecordedOutcomes;
import org.hlscosim.golden.check.Sides;
import org.hlscosim.golden.check.Trials;
import org.hlscosim.golden.diagnose.Investigation;
import org.hlscosim.golden.vectors.VectorHeader;
import org.hlscosim.golden.vectors.VectorReader;
import org.hlscosim.model.BuiltInKernels;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Implementation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Check recorded vectors against the golden, the C++ or Verilog.",
        footer = {
            "",
            "Examples:",
            "  hlscosim replay vectors.json",
            "  hlscosim replay vectors.json --on csim --source my_vmac.cpp",
            "",
            ExitCode.HELP
        })
final class ReplayCommand implements Callable<Integer> {
    /** What the vectors run on. */
    enum Target {
        GOLDEN,
        CSIM,
        RTL
    }

    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Vector files.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--on",
            paramLabel = "golden|csim|rtl",
            description = "What to run them on (default: the golden; csim with --source, or if there is none).")
    private @Nullable Target target;

    @Option(
            names = "--kernel",
            paramLabel = "KERNEL",
            description = "Your C++ sources (repeat the flag) or project, for vectors of no built-in kernel.")
    private List<String> kernel = new ArrayList<>();

    @Mixin
    private SubjectOptions code = new SubjectOptions();

    @Mixin
    private RangeOptions ranges = new RangeOptions();

    @Mixin
    private RtlOptions rtl = new RtlOptions();

    @Option(names = "--out-dir", paramLabel = "DIR", description = "Where waveforms are saved (default: hlscosim-out).")
    private Path outFolder = Again.DEFAULT_FOLDER;

    @Mixin
    private CheckOptions checks = new CheckOptions();

    ReplayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<Path> inputs = code.inputFiles(kernel);
        inputs.addAll(files);
        return checks.report(terminal, inputs, runs -> files.forEach(file -> runs.accept(replay(file))));
    }

    private RunReport replay(Path file) {
        rtl.validate(code, files);
        if (target != null && (target == Target.RTL) != rtl.isGiven()) {
            throw new BadInputException(rtl.isGiven() ? "--rtl goes only with --on rtl" : "--on rtl needs --rtl DIR");
        }
        try (VectorReader reader = new VectorReader(file);
                Subject subject = rtl.around(open(file, reader.header()), code.running(terminal), terminal)) {
            Sides sides = sides(subject);
            Progress progress = new Progress(terminal, "replay", Progress.UNKNOWN_TOTAL);
            CheckResult result = checks.check(subject, sides, casesOf(reader, subject), progress);
            if (!result.findings().isEmpty()) {
                result = explain(result, file, subject, sides);
            }
            List<String> again = result.findings().isEmpty()
                    ? List.of()
                    : Collections.nCopies(result.findings().size(), commandThatRepeats(file, onCsim(subject)));
            rtl.save(subject, result, outFolder, terminal);
            return CheckOptions.runReport(subject, file.toString(), sides, result, again);
        }
    }

    /** The other side gives zeros for ignored outputs, so the recorded ones must be blanked too. */
    private static CaseSource casesOf(VectorReader reader, Subject subject) {
        CaseSource recorded = reader.cases(subject.kernel().signature());
        return () -> {
            Supplier<List<Case>> batch = recorded.nextBatch();
            return batch == null
                    ? null
                    : () -> batch.get().stream()
                            .map(vector -> vector.withRecorded(
                                    subject.withoutIgnored(Objects.requireNonNull(vector.recorded()))))
                            .toList();
        };
    }

    private static CheckResult explain(CheckResult result, Path file, Subject subject, Sides sides) {
        Trials trials = new Trials(subject.kernel().design(), subject.bounds(), sides, subject.comparison());
        Trials experiments = canExperiment(subject, sides, result)
                ? trials.between(new Sides(sides.referee(), sides.actual(), null))
                : null;
        Investigation investigation = Investigation.ofRecorded(trials, experiments);
        if (!Files.isRegularFile(file)) {
            // A pipe cannot be read again, so the findings are all the evidence.
            return investigation.explain(result, () -> null);
        }
        try (VectorReader reader = new VectorReader(file)) {
            return investigation.explain(result, casesOf(reader, subject));
        }
    }

    /** Made-up calls need a golden or a reference that agrees with the file, and ports whose sizes are known. */
    private static boolean canExperiment(Subject subject, Sides sides, CheckResult result) {
        Implementation referee = sides.referee();
        if (referee == null) {
            return false;
        }
        Trials trials = new Trials(
                subject.kernel().design(),
                subject.bounds(),
                new Sides(sides.expected(), referee, null),
                subject.comparison());
        List<List<Case>> found =
                result.findings().stream().map(Finding::vectors).toList();
        try {
            return found.stream().flatMap(List::stream).allMatch(trials::allows)
                    && trials.run(found).stream().flatMap(List::stream).allMatch(trial -> trial.difference() == null);
        } catch (BadInputException unsized) {
            return false;
        }
    }

    private boolean onCsim(Subject subject) {
        if (target == Target.GOLDEN && code.source() != null) {
            throw new BadInputException("--on golden would never run --source " + code.source() + "; use --on csim");
        }
        if (target == Target.GOLDEN && subject.expected() == null) {
            throw new BadInputException("--on golden needs a --golden or a --reference");
        }
        return target == Target.CSIM || rtl.isGiven() || code.source() != null || subject.expected() == null;
    }

    private Sides sides(Subject subject) {
        Implementation expected = subject.expected();
        if (!onCsim(subject)) {
            return new Sides(new RecordedOutcomes(), Objects.requireNonNull(expected), null);
        }
        return checks.checksOnly() && expected == null
                ? new Sides(null, subject.csimForChecks(), null)
                : new Sides(new RecordedOutcomes(), subject.csim(), expected);
    }

    /** A file may name a built-in kernel and configure it. Any other code, and any macro of it, only flags can choose. */
    private Subject open(Path file, VectorHeader header) {
        Subject subject = null;
        try {
            if (kernel.isEmpty()
                    && BuiltInKernels.all().stream()
                            .noneMatch(builtIn -> builtIn.name().equals(header.kernel()))) {
                throw new BadInputException(Names.quote(header.kernel())
                        + " is no built-in kernel; name its sources or its project with --kernel");
            }
            subject = code.open(
                    kernel.isEmpty() ? List.of(header.kernel()) : kernel, ranges.parsed(), header.config(), terminal);
            requireSameKernel(subject, header);
            return subject;
        } catch (BadInputException problem) {
            if (subject != null) {
                subject.close();
            }
            throw problem.at(file.toString());
        }
    }

    private static void requireSameKernel(Subject subject, VectorHeader header) {
        ConfiguredKernel chosen = subject.kernel();
        if (subject instanceof OwnSubject) {
            header.config().forEach((key, value) -> {
                if (!value.equals(chosen.config().values().get(key))) {
                    throw new BadInputException(
                            "the vectors were made with -D " + Names.quote(key + "=" + value) + "; give the same here");
                }
            });
            return;
        }
        if (!chosen.name().equals(header.kernel())) {
            throw new BadInputException(
                    "the vectors are for " + Names.quote(header.kernel()) + ", not " + chosen.name());
        }
        Map<String, String> fileWins = new LinkedHashMap<>();
        chosen.config().values().forEach((key, value) -> fileWins.put(key, value.toString()));
        fileWins.putAll(header.config());
        Config recorded = Config.of(chosen.kernel().keys(), fileWins);
        if (!recorded.equals(chosen.config())) {
            throw new BadInputException("-D contradicts the configuration of the vectors, " + recorded);
        }
    }

    private String commandThatRepeats(Path file, boolean onCsim) {
        List<String> words = new ArrayList<>(List.of(
                terminal.program(),
                "replay",
                ShellWords.path(file),
                "--on",
                rtl.isGiven() ? "rtl" : onCsim ? "csim" : "golden"));
        boolean own = SubjectOptions.isOwn(kernel);
        words.addAll(own ? List.of() : code.repeatConfig());
        words.addAll(own || onCsim ? code.repeatForReplay(kernel, terminal) : List.of());
        words.addAll(ranges.repeat());
        words.addAll(rtl.repeat(outFolder));
        words.addAll(checks.checksOnly() ? List.of("--checks-only") : List.of());
        return ShellWords.join(words);
    }
}
