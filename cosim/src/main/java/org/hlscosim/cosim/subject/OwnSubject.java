package org.hlscosim.cosim.subject;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.hlscosim.cosim.build.Compilation;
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
    private final ProgramPair programs;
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
        programs = ProgramPair.inspect(compilation, project, other);
        UserProgram program = programs.kernel();
        UserProgram otherProgram = programs.reference();
        List<TopPort> ports = programs.ports();
        List<TopPort> otherPorts = programs.referencePorts();
        signature = TopGlue.signature(ports);
        ignoredOutputs = new IgnoredOutputs(signature, project.ports().ignored());
        programs.requireSound(signature);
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
                new OwnKernel(name, programs.describe(), project.macros(), signature, stimulus, goldens), Map.of());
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

    public Project project() {
        return programs.kernel().project();
    }

    /** How C++ names the top function. */
    public String top() {
        return programs.kernel().top().expression();
    }

    /** For each source, the code that the user wrote, after the preprocessor. */
    public List<List<String>> tokens() {
        return programs.kernel().sources().tokens();
    }

    public List<TopPort> ports() {
        return programs.ports();
    }

    public PortSurvey survey() {
        return survey.get();
    }

    @Override
    public KernelCall kernelCall() {
        return programs.kernel().call(programs.ports(), project().ports().ignored());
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
                && reference
                        .program()
                        .sources()
                        .code()
                        .equals(programs.kernel().sources().code());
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
            noted = TopGlue.signature(programs.ports(), (port, name) -> "; " + found.role(port, name));
        } catch (BadInputException sizeUnknown) {
            noted = TopGlue.signature(
                    programs.ports(),
                    (port, name) -> planner.needsDepth(port) ? "; may need --depth " + name + "=N" : "");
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
            List<String> names = programs.sharedFiles();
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

    @Override
    public void close() {
        workshop.close();
    }
}
