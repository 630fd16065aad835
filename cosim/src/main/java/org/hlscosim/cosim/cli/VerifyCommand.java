package org.hlscosim.cosim.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.hlscosim.cosim.report.RunReport;
import org.hlscosim.cosim.subject.Subject;
import org.hlscosim.golden.check.CheckResult;
import org.hlscosim.golden.check.Sides;
import org.hlscosim.golden.check.Trials;
import org.hlscosim.golden.diagnose.Investigation;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.run.Implementation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Check a kernel's C++ against a golden or a reference, bit for bit, on generated cases.",
        footer = {
            "",
            "Examples:",
            "  hlscosim verify vmac -D DATA_BW=8 -D INT_BITS=3 --arg op=inner_prod --arg n_cols=1..64",
            "  hlscosim verify fir.cpp --top fir --reference fir_plain.cpp --depth x=n --depth y=n",
            "  hlscosim verify hls_config.cfg --reference fir_double.cpp --tolerance 1",
            "  hlscosim verify hlscosim.yaml",
            "  hlscosim verify hls_config.cfg --rtl hls/syn/verilog",
            "",
            ExitCode.HELP
        })
final class VerifyCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Spec
    private @Nullable CommandSpec spec;

    @Parameters(paramLabel = "KERNEL", arity = "1..*", description = SubjectOptions.KERNEL_HELP)
    private List<String> kernel = new ArrayList<>();

    @Mixin
    private CaseOptions cases = new CaseOptions(1000);

    @Mixin
    private SubjectOptions code = new SubjectOptions();

    @Mixin
    private RtlOptions rtl = new RtlOptions();

    @Option(names = "--self-check", description = "Allow a reference that is the same code as the kernel.")
    private boolean selfCheck;

    @Mixin
    private CheckOptions checks = new CheckOptions();

    @Option(
            names = "--out-dir",
            paramLabel = "DIR",
            description = "Where failing cases are saved as vector files (default: hlscosim-out).")
    private Path outFolder = Again.DEFAULT_FOLDER;

    VerifyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        return checks.report(terminal, code.inputFiles(kernel), runs -> runs.accept(verify()));
    }

    private RunReport verify() {
        long count = cases.count();
        rtl.validate(code, code.inputFiles(kernel));
        try (Subject subject =
                rtl.around(code.open(kernel, cases.ranges(), terminal), code.running(terminal), terminal)) {
            if (subject.checksItself() && !selfCheck) {
                throw new BadInputException(
                        "the kernel and its reference are identical after preprocessing, so no fault could "
                                + "show. Name another reference, or pass --self-check");
            }
            Implementation expected = subject.expected();
            Sides sides = new Sides(expected, expected == null ? subject.csimForChecks() : subject.csim(), null);
            CheckResult result =
                    checks.check(subject, sides, cases.generate(subject), new Progress(terminal, "verify", count));
            List<String> again = List.of();
            if (!result.findings().isEmpty()) {
                Trials trials = new Trials(subject.kernel().design(), subject.bounds(), sides, subject.comparison());
                result = Investigation.ofGenerated(trials).explain(result, cases.generate(subject));
                Again saver = saver(expected == null);
                again = result.findings().stream()
                        .map(finding -> saver.commandFor(subject, finding))
                        .toList();
            }
            rtl.save(subject, result, outFolder, terminal);
            return CheckOptions.runReport(subject, cases.describe(), sides, result, again);
        }
    }

    private Again saver(boolean checksOnly) {
        List<String> flags = code.repeatForReplay(kernel, terminal);
        flags.addAll(cases.repeatRanges());
        flags.addAll(rtl.repeat(outFolder));
        if (checksOnly) {
            flags.add("--checks-only");
        }
        List<String> whole = Objects.requireNonNull(spec)
                .root()
                .commandLine()
                .getParseResult()
                .originalArgs();
        return new Again(terminal, outFolder, "found by verify, " + cases.describe(), flags, whole);
    }
}
