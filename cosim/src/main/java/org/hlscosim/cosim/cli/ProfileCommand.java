package org.hlscosim.cosim.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.hlscosim.cosim.build.ApHeaders;
import org.hlscosim.cosim.build.Scratch;
import org.hlscosim.cosim.build.Toolchain;
import org.hlscosim.cosim.csim.CsimOptions;
import org.hlscosim.cosim.profile.Instrumentation;
import org.hlscosim.cosim.profile.LegalCalls;
import org.hlscosim.cosim.profile.ProfileReport;
import org.hlscosim.cosim.subject.Subject;
import org.hlscosim.cosim.testbench.Testbench;
import org.hlscosim.cosim.testbench.TestbenchBuild;
import org.hlscosim.cosim.testbench.TestbenchRun;
import org.hlscosim.golden.check.CheckResult;
import org.hlscosim.golden.check.CrossCheck;
import org.hlscosim.golden.check.Finding;
import org.hlscosim.golden.check.Sides;
import org.hlscosim.golden.stimulus.GeneratedCases;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.run.Implementation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

@Command(
        description = "List the range, overflows and needed bits of each source line that stores an ap value.",
        footer = {
            "",
            "Examples:",
            "  hlscosim profile fir.cpp --top fir --input x=samples.csv",
            "  hlscosim profile testbench.cpp fir.cpp -- input.dat",
            "  hlscosim profile hls_config.cfg",
            "",
            "Exit status: 0 it ran, whatever wrapped; 1 it crashed; 2 bad input, or no ap value was stored."
        })
final class ProfileCommand implements Callable<Integer> {
    private static final String HEADERS = "portable, as profile always uses";

    /** Any other flag asks for generated cases. */
    private static final Set<String> TESTBENCH_FLAGS = Set.of(
            "-D", "-I", "--cflag", "--ldflag", "--ap-include", "--timeout", "--show-output", "--json", "--out-dir");

    private final Terminal terminal;

    @Spec
    private @Nullable CommandSpec spec;

    @Parameters(
            paramLabel = "KERNEL",
            arity = "1..*",
            description = SubjectOptions.KERNEL_HELP + " Or a testbench, which gets what follows --.")
    private List<String> words = new ArrayList<>();

    @Mixin
    private CaseOptions cases = new CaseOptions(1000);

    @Mixin
    private SubjectOptions code = new SubjectOptions();

    @Option(names = "--ldflag", paramLabel = "FLAG", description = "Pass one flag to a testbench's linker.")
    private List<String> linkerFlags = new ArrayList<>();

    @Mixin
    private JsonOption json = new JsonOption();

    @Option(
            names = "--out-dir",
            paramLabel = "DIR",
            description = "Where a crashing case is saved, and a config file's testbench runs (default: hlscosim-out).")
    private Path outFolder = Path.of("hlscosim-out");

    ProfileCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<String> arguments = CsimCommand.afterDashes(given().originalArgs());
        List<String> kernel = words.subList(0, words.size() - arguments.size());
        if (kernel.isEmpty()) {
            throw new BadInputException("name the files to build before --");
        }
        json.requireApartFrom(code.inputFiles(kernel));
        List<Path> files = kernel.stream().map(Path::of).toList();
        boolean runsTestbench =
                given().matchedOptions().stream().map(OptionSpec::longestName).allMatch(TESTBENCH_FLAGS::contains)
                        && Testbench.isAmong(files);
        if (!runsTestbench && !(arguments.isEmpty() && linkerFlags.isEmpty())) {
            throw new BadInputException(
                    "--ldflag and the words after -- are for a testbench, but this run generates its cases");
        }
        Toolchain tools = Toolchain.ofUser(terminal.environment(), ApHeaders.PORTABLE);
        ProfileReport report =
                runsTestbench ? ofTestbench(Testbench.of(files, arguments), tools) : ofCases(kernel, tools);
        if (report.profile().isEmpty() && report.failure().isEmpty()) {
            throw new BadInputException(report.name() + " stored no ap_int or ap_fixed value in " + report.ran()
                    + ", so there is nothing to profile");
        }
        json.answer(terminal, report.text(), report::writeJson);
        return report.failure().isEmpty() ? ExitCode.AGREED : ExitCode.FINDING;
    }

    private ParseResult given() {
        return Objects.requireNonNull(spec).commandLine().getParseResult();
    }

    private ProfileReport ofTestbench(Testbench testbench, Toolchain tools) {
        CsimOptions options = code.subjects(terminal).options();
        Instrumentation instrumentation = new Instrumentation(tools);
        List<String> flags = new ArrayList<>(instrumentation.flags());
        code.macros().forEach((key, value) -> flags.add("-D" + key + "=" + value));
        flags.addAll(options.flags());
        try (Scratch scratch = new Scratch(tools.cache())) {
            Path program = testbench.build(
                    new TestbenchBuild(tools, scratch.folder()),
                    flags,
                    Stream.concat(linkerFlags.stream(), instrumentation.flags().stream())
                            .toList(),
                    Runtime.getRuntime().availableProcessors());
            Optional<String> ending = testbench.inFolder(
                    outFolder,
                    folder -> TestbenchRun.runAside(
                            program,
                            testbench.arguments(),
                            folder,
                            given().hasMatchedOption("--timeout") ? options.timeout() : null));
            return new ProfileReport(
                    testbench.sources().get(0).file().toFile().getName(),
                    "one run, which " + ending.orElse("returned 0"),
                    ending.filter(TestbenchRun::isCrash)
                            .map(how -> "the testbench " + how)
                            .orElse(""),
                    Map.of("headers", HEADERS),
                    instrumentation.read(program));
        }
    }

    private ProfileReport ofCases(List<String> kernel, Toolchain tools) {
        long count = cases.count();
        List<String> replayFlags = code.repeatForReplay(kernel, terminal);
        replayFlags.add("--checks-only");
        Instrumentation instrumentation = new Instrumentation(tools);
        code.instrument(instrumentation.flags());
        try (Subject subject = code.open(kernel, cases.ranges(), terminal);
                Progress progress = new Progress(terminal, "profile", count)) {
            Implementation csim = subject.csim();
            Map<String, String> facts = new LinkedHashMap<>(csim.provenance());
            if (!facts.replace("headers", ApHeaders.PORTABLE, HEADERS)) {
                throw new BadInputException("profile needs the portable headers, but the build takes those in "
                        + facts.get("headers") + "; take that folder off its include path");
            }
            // Trial calls size the ports for these, and must not count.
            GeneratedCases generated = cases.generate(subject);
            Path library = csim.library().orElseThrow();
            instrumentation.arm(library);
            Implementation golden = subject.facts().containsKey("reference") ? null : subject.expected();
            Sides sides = new Sides(null, golden == null ? csim : new LegalCalls(golden, csim), null);
            // One thread, since workers would share the counts.
            CheckResult result = new CrossCheck(sides, subject.comparison(), 1, 1).run(generated, progress);
            facts.put("config", subject.kernel().config().toString());
            facts.put("input", subject.facts().getOrDefault("input", ""));
            facts.values().removeIf(String::isEmpty);
            Again again = new Again(
                    terminal, outFolder, "found by profile, " + cases.describe(), replayFlags, given().originalArgs());
            return new ProfileReport(
                    subject.kernel().name(),
                    result.tally().cases() + " cases (" + cases.describe() + ")",
                    result.findings().stream()
                            .findFirst()
                            .map(finding -> describe(finding, again.commandFor(subject, finding)))
                            .orElse(""),
                    facts,
                    instrumentation.read(library));
        }
    }

    private static String describe(Finding finding, String again) {
        return ("case " + finding.caseNumber() + "  " + finding.failedCase().arguments()).strip() + "\n  cause: "
                + finding.difference().cause() + ". " + finding.difference().explanation() + ".\n  again: " + again;
    }
}
