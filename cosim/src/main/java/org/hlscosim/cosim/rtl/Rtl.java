package org.hlscosim.cosim.rtl;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.UnaryOperator;
import org.hlscosim.axi.Fault;
import org.hlscosim.cosim.build.BuildCache;
import org.hlscosim.cosim.build.CxxCompiler;
import org.hlscosim.cosim.build.Scratch;
import org.hlscosim.cosim.rtl.bench.Conditions;
import org.hlscosim.cosim.rtl.bench.Exchange.Reply;
import org.hlscosim.cosim.rtl.bench.Exchange.Request;
import org.hlscosim.cosim.rtl.bench.Plan;
import org.hlscosim.golden.files.WholeFile;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Cause;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;

/** A kernel's Verilog under Verilator. A hang, a broken protocol rule or a {@code $fatal} becomes a case's outcome. */
final class Rtl implements Implementation {
    /** How clock.cpp reports a file that $readmem cannot open. */
    private static final String MISSING_FILE = "missing:";

    private final RtlSettings settings;
    private final Slots slots;
    private final UnaryOperator<Outcome> withoutIgnored;
    private final Scratch scratch;
    private final ModelBuild build;
    private final PinList pins;
    private final Plan plan;
    private final Path library;
    private final Path workingFolder;
    private final Queue<RtlWorker> all = new ConcurrentLinkedQueue<>();
    private final Queue<RtlWorker> idle = new ConcurrentLinkedQueue<>();
    private final LongSummaryStatistics cycles = new LongSummaryStatistics();
    private volatile boolean closed;

    /** @throws BadInputException if Verilator is missing, or the Verilog does not build or match the signature */
    Rtl(Signature signature, UnaryOperator<Outcome> withoutIgnored, RtlSettings settings) {
        this.settings = settings;
        this.withoutIgnored = withoutIgnored;
        slots = new Slots(signature);
        Sources sources = Sources.read(settings.folder(), settings.top());
        Map<String, String> environment = settings.environment();
        BuildCache cache = BuildCache.ofUser(environment);
        scratch = new Scratch(cache);
        try {
            String verilator = environment.getOrDefault("VERILATOR", "");
            build = new ModelBuild(
                    sources,
                    verilator.isEmpty() ? "verilator" : verilator,
                    CxxCompiler.ofUser(environment),
                    cache,
                    scratch);
            pins = build.pins();
            plan = bind(slots, sources, pins, settings);
            library = build.library(pins, false);
            workingFolder = scratch.stage(sources.data());
        } catch (RuntimeException failure) {
            scratch.close();
            throw failure;
        }
    }

    private static Plan bind(Slots slots, Sources sources, PinList pins, RtlSettings settings) {
        try {
            return new Binder(slots, sources, pins)
                    .plan(settings.conditions(), settings.running().output() != null);
        } catch (BadInputException problem) {
            throw problem.at("the ports of " + sources.top() + " in " + sources.folder() + " do not match the C++");
        }
    }

    @Override
    public String name() {
        return "rtl";
    }

    @Override
    public Map<String, String> provenance() {
        Conditions conditions = settings.conditions();
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("rtl", settings.top() + " in " + settings.folder() + ", under " + build.version());
        facts.put(
                "stalls",
                conditions.stallPercent() == 0
                        ? "none"
                        : conditions.stallPercent() + "% on each channel in 3 calls of 4 (seed " + conditions.seed()
                                + ")");
        if (!pins.bundles("m_axi_").isEmpty()) {
            facts.put(
                    "m_axi",
                    "slave latency " + conditions.slaveLatency() + "; protocol rules "
                            + (conditions.vitisRules() ? "1 to 16" : "1 to 10 and 14 to 16"));
        }
        synchronized (cycles) {
            if (cycles.getCount() > 0) {
                String range = cycles.getMin() + " to " + cycles.getMax() + ", mean " + Math.round(cycles.getAverage());
                facts.put("cycles", cycles.getMin() == cycles.getMax() ? cycles.getMin() + " in every call" : range);
            }
        }
        return facts;
    }

    /** Synthesis drops a kernel's asserts. */
    @Override
    public boolean checks(Fault.Kind fault) {
        return false;
    }

    @Override
    public List<Outcome> run(List<Case> cases) {
        RtlWorker worker = idle.poll();
        if (worker == null) {
            worker = start(library, scratch.newPath(".vcd"));
        }
        List<Reply> replies = worker.run(requests(cases));
        if (worker.isAlive()) {
            idle.add(worker);
        }
        List<Outcome> outcomes = new ArrayList<>();
        for (Reply reply : replies) {
            outcomes.add(outcome(cases.get(outcomes.size()), reply));
        }
        return outcomes;
    }

    /** Runs a sequence of calls again, and records every signal. It is left out if a call has run out of time. */
    boolean saveWaveform(List<Case> calls, Path file) {
        if (all.stream().anyMatch(RtlWorker::timedOut)) {
            return false;
        }
        Path recording = scratch.newPath(".vcd");
        try (RtlWorker worker = start(build.library(pins, true), recording)) {
            worker.run(requests(calls));
        }
        WholeFile.write(file, out -> Files.copy(recording, out));
        return true;
    }

    private RtlWorker start(Path model, Path waveform) {
        RtlWorker worker = new RtlWorker(model, waveform, workingFolder, plan, settings.running());
        all.add(worker);
        if (closed) {
            worker.close();
            throw new CancellationException();
        }
        return worker;
    }

    private List<Request> requests(List<Case> cases) {
        return cases.stream()
                .map(call -> new Request(call.continues(), slots.of(call)))
                .toList();
    }

    private Outcome outcome(Case call, Reply reply) {
        Cause failure = reply.failure();
        if (reply.message().startsWith(MISSING_FILE)) {
            throw new BadInputException("--rtl " + settings.folder() + ": the Verilog loads "
                    + reply.message().substring(MISSING_FILE.length()) + ", which is not in that folder");
        }
        if (failure != null) {
            return new Outcome.Stopped(failure, reply.message());
        }
        synchronized (cycles) {
            cycles.accept(reply.cycles());
        }
        settings.measured().accept(call.arguments(), reply.cycles());
        return withoutIgnored.apply(slots.outcome(reply.slots()));
    }

    @Override
    public void close() {
        closed = true;
        all.forEach(RtlWorker::close);
        scratch.close();
    }
}
