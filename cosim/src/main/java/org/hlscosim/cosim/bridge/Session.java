package org.hlscosim.cosim.bridge;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.hlscosim.axi.Fault;
import org.hlscosim.cosim.subject.Subject;
import org.hlscosim.golden.check.GoldenImplementation;
import org.hlscosim.golden.stimulus.ArgumentBounds;
import org.hlscosim.golden.stimulus.GeneratedCases;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;
import org.hlscosim.model.stimulus.Bound;
import org.jspecify.annotations.Nullable;

/**
 * A golden that a testbench has open. A kernel's static variables last from call to call, so a golden that keeps state
 * takes its calls one at a time, each continuing the last. Any other serves all threads at once.
 */
final class Session {

    private static final int ILLEGAL_DRAWS_TOLERATED = 10_000;

    private record Expectation(long number, Case given, Outcome outcome) {}

    private final Subject subject;
    private final ConfiguredKernel kernel;
    private final Implementation golden;
    private final Implementation sieve;
    private final boolean keepsState;
    private final Mismatches mismatches;
    private final AtomicLong calls = new AtomicLong();
    private final Map<Thread, Expectation> expected = new ConcurrentHashMap<>();
    private volatile @Nullable Binding binding;
    private volatile @Nullable Recording recording;

    /** {@code name} is what the testbench opened it by. */
    Session(Subject subject, String name) {
        this.subject = subject;
        kernel = subject.kernel();
        golden = Objects.requireNonNull(subject.expected());
        keepsState = subject.hasState();
        // Trying a drawn case must not disturb the golden's state.
        sieve = keepsState ? new GoldenImplementation(kernel.design()) : golden;
        mismatches = new Mismatches(kernel, subject.comparison(), name);
    }

    void close() {
        try (subject) {
            finishRecording();
        }
    }

    void run(Request request, Reply reply) {
        Expectation call = call(request);
        if (call.outcome() instanceof Outcome.Completed completed) {
            bind(request).writeOutcome(call.given(), completed, reply);
            keep(call.given().withRecorded(completed));
        } else {
            refuse(call.outcome(), reply);
        }
    }

    void expect(Request request, Reply reply) {
        expected.remove(Thread.currentThread());
        Expectation call = call(request);
        if (call.outcome() instanceof Outcome.Completed) {
            expected.put(Thread.currentThread(), call);
        } else {
            refuse(call.outcome(), reply);
        }
    }

    void check(Request request, Reply reply) {
        Expectation call = expected.remove(Thread.currentThread());
        if (call == null) {
            throw new BadInputException("nothing is expected; call hlscosim_expect before the kernel, on this thread");
        }
        Case vector =
                call.given().withRecorded(subject.withoutIgnored(bind(request).readOutcome(request, call.given())));
        keep(vector);
        String report = mismatches.report(call.number(), vector, call.outcome());
        if (report != null) {
            reply.fail(Reply.Status.MISMATCH, report);
        }
    }

    void draw(Request request, Reply reply) {
        Binding variables = bind(request);
        Map<String, Bound> bounds = new HashMap<>(ArgumentBounds.parse(kernel.signature(), request.settings()));
        variables.pinned(request).forEach((name, pin) -> {
            if (bounds.put(name, pin) != null) {
                throw new BadInputException(name + " is bound to a constant, so it takes no bounds");
            }
        });
        GeneratedCases cases = new GeneratedCases(kernel.design(), bounds, request.seed, Long.MAX_VALUE);
        for (long index = request.number; ; index++) {
            Case drawn = cases.get(index);
            if (!(sieve.run(List.of(drawn.standingAlone())).get(0) instanceof Outcome.Refused refused)) {
                variables.writeCase(drawn, reply);
                reply.setNumber(index + 1);
                return;
            }
            if (index - request.number == ILLEGAL_DRAWS_TOLERATED) {
                throw new BadInputException("these bounds leave no legal case; the last has " + refused.fault());
            }
        }
    }

    synchronized void record(Path path) {
        if (keepsState && calls.get() > 0) {
            throw new BadInputException(kernel.name() + " keeps state between calls, so record from before the first");
        }
        finishRecording();
        recording = new Recording(kernel, path);
    }

    synchronized void finishRecording() {
        Recording finished = recording;
        recording = null;
        if (finished != null) {
            finished.finish();
        }
    }

    private Expectation call(Request request) {
        if (!keepsState) {
            return callNow(request);
        }
        synchronized (this) {
            return callNow(request);
        }
    }

    private Expectation callNow(Request request) {
        Binding variables = bind(request);
        long number = calls.incrementAndGet();
        Case given = variables.readCase(request, "", keepsState && number > 1);
        return new Expectation(number, given, golden.run(List.of(given)).get(0));
    }

    private void keep(Case vector) {
        if (keepsState) {
            mismatches.remember(vector);
        }
        Recording current = recording;
        if (current != null) {
            current.add(vector);
        }
    }

    private void refuse(Outcome outcome, Reply reply) {
        boolean overran = outcome instanceof Outcome.Refused refused && refused.kind() == Fault.Kind.BOUNDS;
        reply.fail(
                outcome instanceof Outcome.Refused ? Reply.Status.FAULT : Reply.Status.EXCEPTION,
                kernel.name() + ": the golden " + outcome.describe()
                        + (overran ? "; make the buffer larger, or mend the arguments" : ""));
    }

    private Binding bind(Request request) {
        Binding last = binding;
        if (last == null || !last.serves(request)) {
            last = new Binding(kernel.signature(), request);
            binding = last;
        }
        return last;
    }
}
