package org.hlscosim.cosim.subject;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.hlscosim.cosim.build.Compilation;
import org.hlscosim.cosim.build.Macros;
import org.hlscosim.cosim.build.Toolchain;
import org.hlscosim.cosim.csim.Csim;
import org.hlscosim.cosim.csim.CsimOptions;
import org.hlscosim.cosim.csim.KernelBuild;
import org.hlscosim.cosim.csim.Tracing;
import org.hlscosim.cosim.csim.WorkerPool;
import org.hlscosim.cosim.glue.KernelCall;
import org.hlscosim.cosim.glue.TopGlue;
import org.hlscosim.cosim.glue.TopPort;
import org.hlscosim.cosim.project.Project;
import org.hlscosim.golden.batch.Tasks;
import org.hlscosim.golden.check.Comparison;
import org.hlscosim.golden.check.Finding;
import org.hlscosim.golden.check.GoldenImplementation;
import org.hlscosim.golden.typed.CallSequences;
import org.hlscosim.golden.typed.IgnoredOutputs;
import org.hlscosim.golden.typed.Retyped;
import org.hlscosim.golden.typed.TypedOutput;
import org.hlscosim.golden.typed.TypedStimulus;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Cause;
import org.hlscosim.model.run.Golden;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;
import org.hlscosim.model.stimulus.Bound;
import org.hlscosim.model.stimulus.Stimulus;
import org.jspecify.annotations.Nullable;

/** A user's kernel, with ports from its own signature. Its expected side is a reference, a Java golden or nothing. */
public final class OwnSubject implements Subject {
    private final Workshop workshop;
    private final UserProgram program;
    private final List<TopPort> ports;
    private final Signature signature;
    private final PortPlanner planner;
    private final Implementation csim;
    private final @Nullable Reference reference;
    private final @Nullable Implementation expected;
    private final ConfiguredKernel kernel;
    private final Lazy<PortSurvey> survey;
    private final boolean hasState;
    private final IgnoredOutputs ignoredOutputs;

    private record Reference(UserProgram program, Implementation side) {}

    private OwnSubject(Workshop workshop, Project project, @Nullable Supplier<Golden> goldens) {
        this.workshop = workshop;
        Compilation compilation = workshop.compilation();
        Project other = project.expectation().reference().isEmpty() ? null : ReferenceProject.of(project);
        WorkerPool workers = workshop.startWorkers(project);
        WorkerPool otherWorkers = other == null ? workers : workshop.startWorkers(other);
        CompletableFuture<UserSources> otherSources =
                other == null ? null : Tasks.start(() -> UserSources.preprocess(compilation, other));
        UserSources sources = UserSources.preprocess(compilation, project);
        String top = TopChoice.of(sources, project.top()).expression();
        CompletableFuture<UserProgram> inspecting = other == null || otherSources == null
                ? null
                : Tasks.start(() -> UserProgram.inspect(
                        compilation,
                        other.withTop(project.top().isEmpty() ? top : project.top()),
                        Tasks.await(otherSources)));
        program = UserProgram.inspect(compilation, project, sources);
        List<TopPort> own = TopPort.allOf(program.function());
        UserProgram otherProgram = inspecting == null ? null : Tasks.await(inspecting);
        List<TopPort> theirs = otherProgram == null ? List.of() : TopPort.allOf(otherProgram.function());
        ports = IntStream.range(0, own.size())
                .mapToObj(i -> i < theirs.size() ? own.get(i).writableLike(theirs.get(i)) : own.get(i))
                .toList();
        List<TopPort> otherPorts = otherProgram == null ? List.of() : ReferenceMatch.of(ports, theirs);
        signature = TopGlue.signature(ports);
        ignoredOutputs = new IgnoredOutputs(signature, project.ports().ignored());
        requireSound(project, otherProgram, otherPorts);
        planner = new PortPlanner(ports, otherPorts, project.ports());

        List<String> ignored = project.ports().ignored();
        CompletableFuture<KernelBuild> building = otherProgram == null
                ? null
                : Tasks.start(() -> otherProgram.build(compilation, otherPorts, ignored, Tracing.NONE));
        KernelBuild build = program.build(compilation, ports, ignored, Tracing.BOUNDS);
        csim = new Csim(signature, Set.of(), workers, build, () -> {});
        Function<WorkerPool, Implementation> trialsOn;
        if (otherProgram == null || building == null) {
            trialsOn = pool -> new Csim(signature, Set.of(), pool, build, () -> {});
            reference = null;
            hasState = build.hasState();
        } else {
            Signature otherSignature = TopGlue.signature(otherPorts);
            KernelBuild otherBuild = Tasks.await(building);
            trialsOn = pool -> new Retyped(
                    new Csim(otherSignature, Set.of(), pool, otherBuild, () -> {}), signature, otherSignature);
            reference = new Reference(otherProgram, trialsOn.apply(otherWorkers));
            hasState = build.hasState() || otherBuild.hasState();
        }
        UserProgram tried = reference == null ? program : reference.program();
        // A replay needs no sizes, so none is asked for until a case is generated.
        survey = new Lazy<>(() -> new PortSurvey(
                ports,
                signature,
                planner,
                new TrialSide(
                        reference == null ? trialsOn.apply(workers) : reference.side(),
                        new Lazy<>(() -> trialsOn.apply(workshop.startImpatientWorkers(tried.project()))),
                        tried.sources().polls(),
                        hasState)));
        CallSequences sequences = new CallSequences(project.calls() == 0 && !hasState ? 1 : project.calls());
        Supplier<Stimulus> stimulus =
                new Lazy<>(() -> new TypedStimulus(signature, survey.get().plans(), sequences));
        String name = program.top().definition().name();
        kernel = ConfiguredKernel.of(
                new OwnKernel(name, top + " in " + sources.names(), project.macros(), signature, stimulus, goldens),
                Map.of());
        expected = reference != null
                ? reference.side()
                : goldens == null ? null : ignoredOutputs.around(new GoldenImplementation(kernel.design()));
    }

    static OwnSubject open(Project project, @Nullable Supplier<Golden> goldens, Toolchain tools, CsimOptions options) {
        Workshop workshop = new Workshop(tools, options);
        try {
            return new OwnSubject(workshop, project, goldens);
        } catch (RuntimeException failure) {
            workshop.close();
            throw failure;
        }
    }

    private void requireSound(Project project, @Nullable UserProgram other, List<TopPort> otherPorts) {
        if (TypedOutput.allOf(signature).isEmpty()) {
            throw new BadInputException(
                    top() + " returns nothing and writes no argument, so there is nothing to check; is --top right?");
        }
        List<TopPort> written = ports.stream().filter(TopPort::writable).toList();
        if (!written.isEmpty()
                && new IgnoredOutputs(
                                TopGlue.signature(written), project.ports().ignored())
                        .coverEverything()) {
            throw new BadInputException("--ignore leaves no output of " + top() + " to compare");
        }
        Set<Path> files = program.sources().files();
        if (other != null) {
            files.addAll(other.sources().files());
            if (project.expectation().tolerance() == null && ReferenceMatch.needsTolerance(ports, otherPorts)) {
                throw new BadInputException(
                        "the reference computes in floating point, so it will not match bit for bit; "
                                + "say how many LSBs a value may be off with --tolerance, such as --tolerance 1");
            }
        }
        List<String> macros = project.macros().keySet().stream()
                .filter(key -> !Macros.isReadByHeaders(key))
                .toList();
        Macros.requireUsed(macros, files, program.sources().names());
        if (!project.expectation().bind().isEmpty()) {
            throw new BadInputException("bind maps a kernel's ports to those of a built-in golden, but none is named");
        }
    }

    public Project project() {
        return program.project();
    }

    /** How C++ names the top function. */
    public String top() {
        return program.top().expression();
    }

    /** For each source, the code that the user wrote, after the preprocessor. */
    public List<List<String>> tokens() {
        return program.sources().tokens();
    }

    public List<TopPort> ports() {
        return ports;
    }

    public PortSurvey survey() {
        return survey.get();
    }

    @Override
    public KernelCall kernelCall() {
        return program.call(ports, project().ports().ignored());
    }

    @Override
    public boolean hasState() {
        return hasState;
    }

    @Override
    public ConfiguredKernel kernel() {
        return kernel;
    }

    @Override
    public @Nullable Implementation expected() {
        return expected;
    }

    @Override
    public Implementation csim() {
        return csim;
    }

    @Override
    public Map<String, Bound> bounds() {
        return Map.of();
    }

    @Override
    public Comparison comparison() {
        return new Comparison(
                signature,
                kernel.design().elements(),
                Objects.requireNonNullElse(project().expectation().tolerance(), 0.0));
    }

    @Override
    public boolean checksItself() {
        return reference != null
                && reference.program().sources().code().equals(program.sources().code());
    }

    @Override
    public Outcome withoutIgnored(Outcome outcome) {
        return ignoredOutputs.blanked(outcome);
    }

    @Override
    public String advice(List<Finding> findings) {
        return findings.stream()
                .filter(finding -> survey.isReady()
                        && (expected == null || finding.failedCase().recorded() == null))
                .findFirst()
                .map(finding -> survey.get().advice(finding.difference().cause() == Cause.TIMEOUT))
                .orElse("");
    }

    @Override
    public ConfiguredKernel described() {
        Signature noted;
        try {
            PortSurvey found = survey.get();
            noted = TopGlue.signature(ports, (port, name) -> "; " + found.role(port, name));
        } catch (BadInputException sizeUnknown) {
            noted = TopGlue.signature(
                    ports, (port, name) -> planner.needsDepth(port) ? "; may need --depth " + name + "=N" : "");
        }
        return ConfiguredKernel.of(
                new OwnKernel(
                        kernel.name(),
                        kernel.kernel().summary(),
                        project().macros(),
                        noted,
                        kernel.design()::stimulus,
                        null),
                Map.of());
    }

    @Override
    public Map<String, String> facts() {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("golden", project().expectation().golden());
        if (reference != null) {
            facts.put("reference", reference.program().sources().names());
            Set<Path> shared = new LinkedHashSet<>(program.sources().files());
            shared.retainAll(reference.program().sources().files());
            project().data().stream()
                    .filter(reference.program().project().data()::contains)
                    .forEach(shared::add);
            List<String> names = shared.stream().map(OwnSubject::brief).toList();
            facts.put("shared", names.isEmpty() ? "" : String.join(", ", names) + " (a fault there cannot show)");
        }
        facts.put("ports", survey.isReady() ? survey.get().summary() : "");
        facts.put("input", survey.isReady() ? survey.get().inputSummary() : "");
        Double tolerance = project().expectation().tolerance();
        facts.put("tolerance", tolerance == null || tolerance == 0 ? "" : tolerance + " LSB");
        facts.put("ignored", String.join(", ", project().ports().ignored()));
        facts.values().removeIf(String::isEmpty);
        return facts;
    }

    private static String brief(Path file) {
        Path here = Path.of("").toAbsolutePath();
        return (file.startsWith(here) ? here.relativize(file) : file).toString();
    }

    @Override
    public void close() {
        workshop.close();
    }
}
