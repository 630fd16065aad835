package org.hlscosim.cosim.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.hlscosim.cosim.report.RunReport;
import org.hlscosim.golden.check.CheckResult;
import org.hlscosim.golden.check.GoldenImplementation;
import org.hlscosim.golden.check.Sides;
import org.hlscosim.golden.vectors.VectorHeader;
import org.hlscosim.golden.vectors.VectorReader;
import org.hlscosim.model.BuiltInKernels;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.Kernel;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;
import org.hlscosim.model.run.Implementation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Check recorded vectors against the golden or the C++.",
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
        CSIM
    }

    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "Vector files.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--on",
            paramLabel = "golden|csim",
            description = "What to run them on (default: the golden, or csim with --source).")
    private @Nullable Target target;

    @Option(names = "--kernel", paramLabel = "KERNEL", description = "The kernel that the files must be for.")
    private @Nullable String kernelName;

    @Mixin
    private ConfigOptions config = new ConfigOptions();

    @Mixin
    private BuildOptions build = new BuildOptions();

    @Mixin
    private CheckOptions checks = new CheckOptions();

    ReplayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<Path> inputs = new ArrayList<>(files);
        if (build.source() != null) {
            inputs.add(build.source());
        }
        return checks.report(terminal, inputs, runs -> files.forEach(file -> runs.accept(replay(file))));
    }

    private boolean onCsim() {
        if (target == Target.GOLDEN && build.source() != null) {
            throw new BadInputException("--on golden would never run --source " + build.source() + "; use --on csim");
        }
        return target == Target.CSIM || build.source() != null;
    }

    private RunReport replay(Path file) {
        try (VectorReader reader = new VectorReader(file)) {
            ConfiguredKernel kernel = kernelOf(file, reader.header());
            try (Implementation actual = onCsim()
                    ? build.compile(kernel, config.settings().keySet(), terminal)
                    : new GoldenImplementation(kernel.design())) {
                Sides sides = Sides.replaying(kernel.design(), actual);
                Progress progress = new Progress(terminal, "replay", Progress.UNKNOWN_TOTAL);
                CheckResult result = checks.check(kernel, sides, reader.cases(kernel.signature()), progress);
                List<String> again = result.findings().isEmpty()
                        ? List.of()
                        : Collections.nCopies(result.findings().size(), commandThatRepeats(file));
                return new RunReport(
                        kernel,
                        file.toString(),
                        sides.expectedName(),
                        actual.name(),
                        actual.provenance(),
                        result,
                        again);
            }
        }
    }

    private ConfiguredKernel kernelOf(Path file, VectorHeader header) {
        try {
            if (kernelName != null && !kernelName.equals(header.kernel())) {
                throw new BadInputException(
                        "the vectors are for " + Names.quote(header.kernel()) + ", not --kernel " + kernelName);
            }
            Kernel kernel = BuiltInKernels.named(header.kernel());
            Map<String, String> fileWins = new LinkedHashMap<>(config.settings());
            fileWins.putAll(header.config());
            ConfiguredKernel recorded = ConfiguredKernel.of(kernel, fileWins);
            Map<String, String> flagsWin = new LinkedHashMap<>(header.config());
            flagsWin.putAll(config.settings());
            if (!ConfiguredKernel.of(kernel, flagsWin).config().equals(recorded.config())) {
                throw new BadInputException("-D contradicts the configuration of the vectors, " + recorded.config());
            }
            return recorded;
        } catch (BadInputException problem) {
            throw problem.at(file.toString());
        }
    }

    private String commandThatRepeats(Path file) {
        List<String> words = new ArrayList<>(List.of(terminal.program(), "replay", ShellWords.path(file)));
        config.settings().forEach((key, value) -> words.addAll(List.of("-D", key + "=" + value)));
        if (onCsim()) {
            words.addAll(List.of("--on", "csim"));
            words.addAll(build.repeat(terminal));
        }
        return ShellWords.join(words);
    }
}
