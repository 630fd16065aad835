package org.hlscosim.cosim.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.hlscosim.cosim.build.BuildCache;
import org.hlscosim.cosim.project.Expectation;
import org.hlscosim.cosim.project.Project;
import org.hlscosim.cosim.subject.Subjects;
import org.hlscosim.cosim.sweep.PointCheck;
import org.hlscosim.cosim.sweep.SourceStudy;
import org.hlscosim.cosim.sweep.SweepFolder;
import org.hlscosim.cosim.sweep.SweepReport;
import org.hlscosim.cosim.sweep.SweepText;
import org.hlscosim.cosim.sweep.SweptSources;
import org.hlscosim.golden.sweep.Goal;
import org.hlscosim.golden.sweep.GoldenStudy;
import org.hlscosim.golden.sweep.Journal;
import org.hlscosim.golden.sweep.Ranking;
import org.hlscosim.golden.sweep.Study;
import org.hlscosim.golden.sweep.Sweep;
import org.hlscosim.model.Kernel;
import org.hlscosim.model.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = {
            "Measure error, overflow and cost over ranges of widths, and find the cheapest point that is good enough.",
            "Each -D takes a value, LO..HI[:STEP], a list A,B, a formula of other keys, or a type with ranges inside. "
                    + "An interrupted sweep resumes when it is run again."
        },
        footer = {
            "",
            "Examples:",
            "  hlscosim sweep vmac -D DATA_BW=8..20 -D 'MEM_BW=8*DATA_BW' -D ACC_BW=16..48 --min-sqnr 50",
            "  hlscosim sweep gemm -D 'ACC_T=ap_fixed<16..32,8..12>' --input A=a.csv --html sweep.html",
            "  hlscosim sweep fir.cpp --reference fir_double.cpp --type 'acc_t=ap_fixed<12..24,2>'",
            "",
            "Exit status: 0 done; 1 no point meets the goal, or the C++ differs; 2 bad input or a missing tool."
        })
final class SweepCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Spec
    private @Nullable CommandSpec spec;

    @Parameters(paramLabel = "KERNEL", arity = "1..*", description = SubjectOptions.KERNEL_HELP)
    private List<String> kernel = new ArrayList<>();

    @Mixin
    private SignalOptions data = new SignalOptions();

    @Mixin
    private GoalOptions goals = new GoalOptions();

    @Option(
            names = "--verify",
            arity = "0..1",
            fallbackValue = "front",
            paramLabel = "front|all",
            description = "Check points against the C++: the front and the answer (the default), or all.")
    private @Nullable Checked checked;

    @Mixin
    private SweepOutputs outputs = new SweepOutputs();

    @Mixin
    private FarmOptions farm = new FarmOptions();

    @Option(
            names = "--type",
            paramLabel = "NAME=TYPES",
            description = "Sweep a typedef of your kernel, on a copy of its sources.")
    private List<String> types = new ArrayList<>();

    @Option(
            names = "--cases",
            paramLabel = "N",
            description = "Calls of your kernel at each point (default: 256, or as many as --input fills).")
    private @Nullable Integer cases;

    @Mixin
    private SubjectOptions code = new SubjectOptions();

    private enum Checked {
        FRONT,
        ALL
    }

    SweepCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<Path> inputs = code.inputFiles(kernel);
        try {
            return sweep(inputs);
        } catch (BadInputException problem) {
            if (!farm.isTask()) {
                outputs.writeFailure(String.valueOf(problem.getMessage()), inputs, terminal);
            }
            throw problem;
        }
    }

    private int sweep(List<Path> inputs) {
        Goal goal = goals.goal();
        boolean inJava = kernel.size() == 1 && Expectation.isJavaFile(kernel.get(0));
        Study study = SubjectOptions.isOwn(kernel) && !inJava ? ofSources(goal, inputs) : ofGolden();
        outputs.requireSound(study.grid(), inputs);
        if (!farm.isTask()) {
            outputs.start();
        }
        SweepFolder folder = farm.folder(study, inputs, terminal);
        Journal journal = farm.journal(folder);
        Sweep sweep = new Sweep(study, journal);
        int resumed = sweep.done();
        farm.run(
                sweep,
                folder,
                Objects.requireNonNull(spec)
                        .root()
                        .commandLine()
                        .getParseResult()
                        .originalArgs(),
                terminal);
        if (farm.isTask()) {
            journal.flush();
            return ExitCode.AGREED;
        }
        Ranking ranking = new Ranking(sweep.results(), goals.cost());
        if (ranking.legal().isEmpty()) {
            folder.remove();
            throw new BadInputException(
                    "no point is legal\n" + SweepText.refusals(ranking).stripTrailing());
        }
        List<Ranking.Point> toCheck = toCheck(ranking, goal);
        SweepReport report = new SweepReport(study, ranking, goal, resumed, toCheck.size(), check(study, toCheck));
        outputs.write(report, terminal);
        folder.remove();
        return ExitCode.of(report.verdict());
    }

    private GoldenStudy ofGolden() {
        Kernel named = Subjects.kernelNamed(kernel.get(0), BuildCache.ofUser(terminal.environment()));
        if (!types.isEmpty() || cases != null) {
            throw new BadInputException(
                    (cases == null ? "--type" : "--cases") + " is for a kernel given as a C++ or project file; "
                            + named.name() + " takes its types from -D and its shape from --arg");
        }
        if (code.source() != null && checked == null) {
            throw new BadInputException("--source has no effect without --verify: a sweep measures the golden");
        }
        return new GoldenStudy(named, code.macros(), data.arguments(), code.onlyInputs(named.name()), data.signal());
    }

    private Study ofSources(Goal goal, List<Path> inputs) {
        if (goal.cleanOnData() || checked != null || goals.cost() == Ranking.CostMeasure.DSP) {
            throw new BadInputException(
                    "--no-overflow, --verify and --cost dsp need a built-in kernel: a sweep sees only the ports of your C++, where a wrap shows as error. 'hlscosim profile' finds the lines that overflow");
        }
        Project project = code.project(kernel, data.arguments(), terminal);
        inputs.addAll(project.ports().inputs().values());
        inputs.addAll(project.data());
        SweptSources sources =
                new SweptSources(code.subjects(terminal), project, code.macros(), Settings.parse("--type", types));
        inputs.addAll(sources.files());
        return new SourceStudy(
                sources,
                data.signal(),
                cases == null ? 0 : (int) Settings.requireInRange("--cases", cases, 1, 1_000_000));
    }

    private List<Ranking.Point> toCheck(Ranking ranking, Goal goal) {
        if (checked != Checked.FRONT) {
            return checked == null ? List.of() : ranking.legal();
        }
        List<Ranking.Point> points = new ArrayList<>(ranking.front());
        ranking.cheapest(goal).filter(point -> !ranking.isOnFront(point)).ifPresent(points::add);
        return points;
    }

    private List<PointCheck.Failure> check(Study study, List<Ranking.Point> points) {
        if (points.isEmpty()) {
            return List.of();
        }
        try (Progress progress = new Progress(terminal, "verify", points.size())) {
            return new PointCheck((GoldenStudy) study, code.subjects(terminal)).run(points, farm.threads(), progress);
        }
    }
}
