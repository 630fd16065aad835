package org.hlscosim.cosim.csim;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hlscosim.axi.Fault;
import org.hlscosim.cosim.build.Compilation;
import org.hlscosim.cosim.build.Toolchain;
import org.hlscosim.golden.check.DoubleBuild;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.Design;
import org.hlscosim.model.Twin;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Cause;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;
import org.jspecify.annotations.Nullable;

/** A kernel's compiled C++. Whatever it does, from a failed assert to an endless loop, becomes a case's outcome. */
public final class Csim implements Implementation {
    /** The label of the fact that says which words the calls so far have touched. */
    public static final String TOUCHED = "touched";

    private static final List<String> SECOND_BUILD = List.of("-ftrivial-auto-var-init=zero", "-fsanitize=bounds");

    private final Signature signature;
    private final Wire wire;
    private final BusTrace trace;
    private final Set<Fault.Kind> assertedFaults;
    private final WorkerPool workers;
    private final KernelBuild build;
    private final Runnable afterClose;

    /** A built kernel on workers that it then owns. */
    public Csim(
            Signature signature,
            Set<Fault.Kind> assertedFaults,
            WorkerPool workers,
            KernelBuild build,
            Runnable afterClose) {
        this(signature, null, assertedFaults, workers, build, afterClose);
    }

    private Csim(
            Signature signature,
            @Nullable Design golden,
            Set<Fault.Kind> assertedFaults,
            WorkerPool workers,
            KernelBuild build,
            Runnable afterClose) {
        this.signature = signature;
        this.trace = new BusTrace(signature, build.tracing(), golden);
        this.wire = new Wire(signature, new SourceLines(build), trace);
        this.assertedFaults = assertedFaults;
        this.workers = workers;
        this.build = build;
        this.afterClose = afterClose;
    }

    /**
     * Compiles a kernel's twin, or takes it from the cache.
     *
     * @throws BadInputException if there is no compiler, or the source does not compile
     */
    public static Csim ofTwin(ConfiguredKernel kernel, Toolchain tools, CsimOptions options) {
        Twin twin = kernel.design().twin().orElseThrow(() -> new BadInputException(kernel.name() + " has no C++ twin"));
        Compilation compilation = new Compilation(tools);
        WorkerPool workers = new WorkerPool(compilation, options, List.of());
        try {
            KernelBuild build = KernelBuild.ofTwin(compilation, kernel, twin, options);
            return new Csim(
                    kernel.signature(), kernel.design(), twin.assertedFaults(), workers, build, compilation::close);
        } catch (RuntimeException failure) {
            workers.close();
            compilation.close();
            throw failure;
        }
    }

    @Override
    public String name() {
        return "csim";
    }

    @Override
    public Optional<Path> library() {
        return Optional.of(build.kernel());
    }

    @Override
    public Map<String, String> provenance() {
        Map<String, String> facts = new LinkedHashMap<>(build.provenance());
        trace.summary().ifPresent(summary -> facts.put(TOUCHED, summary));
        return facts;
    }

    @Override
    public boolean checks(Fault.Kind fault) {
        return assertedFaults.contains(fault);
    }

    @Override
    public List<Outcome> run(List<Case> cases) {
        byte[] batch = wire.encode(cases);
        Worker worker = workers.take();
        String death;
        try {
            byte[] records = worker.run(build, batch);
            if (records != null) {
                List<Outcome> outcomes = wire.decode(cases, records);
                int last = outcomes.size() - 1;
                if (!worker.isUsable()
                        && outcomes.get(last) instanceof Outcome.Stopped stopped
                        && stopped.cause() == Cause.CRASH) {
                    outcomes.set(
                            last,
                            new Outcome.Stopped(
                                    Cause.CRASH, stopped.message() + worker.lastWords(), stopped.sourceLine()));
                }
                return outcomes;
            }
            death = worker.howItDied();
        } finally {
            workers.giveBack(worker);
        }
        return findSilentDeath(cases, death);
    }

    /** A worker that is killed, or calls {@code _exit}, cannot say which case it was on. Halving the batch tells. */
    private List<Outcome> findSilentDeath(List<Case> cases, String death) {
        List<Integer> starts = new ArrayList<>();
        for (int i = 1; i < cases.size(); i++) {
            if (!cases.get(i).continues()) {
                starts.add(i);
            }
        }
        boolean oneSequence = starts.isEmpty();
        // A sequence cannot be resumed, so there the question is whether it survives without its last call.
        int first = oneSequence ? cases.size() - 1 : starts.get(starts.size() / 2);
        List<Outcome> outcomes = new ArrayList<>(first == 0 ? List.of() : run(cases.subList(0, first)));
        if (outcomes.size() == first && (first == 0 || !(outcomes.get(first - 1) instanceof Outcome.Stopped))) {
            outcomes.addAll(
                    oneSequence
                            ? List.of(new Outcome.Stopped(Cause.CRASH, death))
                            : run(cases.subList(first, cases.size())));
        }
        return outcomes;
    }

    /** This, with a second build beside it if the hooks that count its accesses leave its own arrays unchecked. */
    public Implementation checkingOwnArrays() {
        try {
            return build.tracing() == Tracing.COUNTS || build.tracing() == Tracing.WORDS ? DoubleBuild.of(this) : this;
        } catch (RuntimeException failure) {
            close();
            throw failure;
        }
    }

    @Override
    public Optional<Implementation> secondBuild() {
        if (!build.fillsVariables()) {
            return Optional.empty();
        }
        WorkerPool others = workers.another();
        try {
            return Optional.of(new Csim(
                    signature, assertedFaults, others, build.rebuild().apply(Tracing.BOUNDS, SECOND_BUILD), () -> {}));
        } catch (RuntimeException failure) {
            others.close();
            throw failure;
        }
    }

    @Override
    public void close() {
        workers.close();
        afterClose.run();
    }
}
