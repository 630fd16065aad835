package org.hlscosim.cosim.csim;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hlscosim.axi.Fault;
import org.hlscosim.cosim.build.Scratch;
import org.hlscosim.cosim.build.Toolchain;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.Twin;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Cause;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;

/** A kernel's compiled C++. Whatever it does, from a failed assert to an endless loop, becomes a case's outcome. */
public final class Csim implements Implementation {
    private final Twin twin;
    private final Wire wire;
    private final Scratch scratch;
    private final WorkerPool workers;
    private final KernelBuild build;

    /**
     * Compiles the kernel, or takes it from the cache.
     *
     * @throws BadInputException if there is no compiler, or the source does not compile
     */
    public Csim(ConfiguredKernel kernel, Toolchain tools, CsimOptions options) {
        twin = kernel.design().twin().orElseThrow(() -> new BadInputException(kernel.name() + " has no C++ twin"));
        wire = new Wire(kernel.signature());
        Scratch folder = new Scratch(tools.cache());
        scratch = folder;
        workers = new WorkerPool(() -> new Worker(folder.folder(), options));
        try {
            build = KernelBuild.of(kernel, twin, tools, options, folder.folder());
        } catch (RuntimeException failure) {
            close();
            throw failure;
        }
    }

    @Override
    public String name() {
        return "csim";
    }

    @Override
    public Map<String, String> provenance() {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("source", build.source());
        facts.put("headers", build.headers());
        facts.put("compiler", build.compiler());
        return facts;
    }

    @Override
    public boolean checks(Fault.Kind fault) {
        return twin.assertedFaults().contains(fault);
    }

    @Override
    public List<Outcome> run(List<Case> cases) {
        byte[] batch = wire.encode(cases);
        Worker worker = workers.take();
        byte[] records;
        String death = "";
        try {
            records = worker.run(build, batch);
            if (records == null) {
                death = worker.howItDied();
            }
        } finally {
            workers.giveBack(worker);
        }
        return records == null ? findSilentDeath(cases, death) : wire.decode(records);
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

    @Override
    public void close() {
        workers.close();
        scratch.close();
    }
}
