package org.hlscosim.cosim.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.hlscosim.cosim.csim.Csim;
import org.hlscosim.cosim.report.RunReport;
import org.hlscosim.golden.check.CheckResult;
import org.hlscosim.golden.check.Finding;
import org.hlscosim.golden.check.Sides;
import org.hlscosim.golden.stimulus.GeneratedCases;
import org.hlscosim.golden.vectors.FindingFile;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Check a kernel's C++ against its golden, bit for bit, on generated cases.",
        footer = {
            "",
            "Examples:",
            "  hlscosim verify vmac",
            "  hlscosim verify vmac -D DATA_BW=8 -D INT_BITS=3 -D O_SAT=false",
            "  hlscosim verify vmac --source my_vmac.cpp --arg op=inner_prod --arg n_cols=1..64",
            "",
            ExitCode.HELP
        })
final class VerifyCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Spec
    private @Nullable CommandSpec spec;

    @Parameters(paramLabel = "KERNEL", description = "A built-in kernel; 'describe' lists them.")
    private String kernelName = "";

    @Mixin
    private ConfigOptions config = new ConfigOptions();

    @Mixin
    private CaseOptions cases = new CaseOptions(1000);

    @Mixin
    private BuildOptions build = new BuildOptions();

    @Mixin
    private CheckOptions checks = new CheckOptions();

    @Option(
            names = "--out-dir",
            paramLabel = "DIR",
            description = "Where failing cases are saved as vector files (default: hlscosim-out).")
    private Path outFolder = Path.of("hlscosim-out");

    VerifyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        return checks.report(terminal, Stream.ofNullable(build.source()).toList(), runs -> runs.accept(verify()));
    }

    private RunReport verify() {
        ConfiguredKernel kernel = config.configure(kernelName);
        GeneratedCases generated = cases.generate(kernel);
        try (Csim csim = build.compile(kernel, config.settings().keySet(), terminal)) {
            Sides sides = Sides.verifying(kernel.design(), csim);
            CheckResult result =
                    checks.check(kernel, sides, generated, new Progress(terminal, "verify", cases.count()));
            List<String> again = new ArrayList<>();
            for (Finding finding : result.findings()) {
                again.add(ShellWords.join(commandThatRepeats(kernel, finding)));
            }
            return new RunReport(
                    kernel, cases.describe(), sides.expectedName(), csim.name(), csim.provenance(), result, again);
        }
    }

    /** A replay of the saved case or, where it cannot be saved, this whole command. */
    private List<String> commandThatRepeats(ConfiguredKernel kernel, Finding finding) {
        List<String> words = new ArrayList<>(List.of(terminal.program()));
        if (finding.failedCase().recorded() != null) {
            try {
                Path saved = FindingFile.save(outFolder, kernel, finding, "found by verify, " + cases.describe());
                words.addAll(List.of("replay", ShellWords.path(saved), "--on", "csim"));
                words.addAll(build.repeat(terminal));
                return words;
            } catch (BadInputException unwritable) {
                terminal.err().println("hlscosim: " + unwritable.getMessage());
            }
        }
        words.addAll(Objects.requireNonNull(spec)
                .root()
                .commandLine()
                .getParseResult()
                .originalArgs());
        return words;
    }
}
