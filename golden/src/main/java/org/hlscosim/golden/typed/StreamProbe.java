package org.hlscosim.golden.typed;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Cause;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;

/**
 * Finds out how a kernel uses its streams by offering elements on all of them. A type cannot tell, and source text
 * cannot once a stream is handed on to another function.
 */
public final class StreamProbe {
    private static final int SMALL_TRIALS = 10;
    private static final int LARGER_TRIALS = 4;
    private static final int SMALL_ARGUMENT = 8;
    private static final int LARGER_ARGUMENT = 32;
    private static final int FIRST_OFFER = 40;
    private static final int LARGEST_OFFER = 1 << 21;
    private static final int LARGEST_OFFER_IN_A_ROW = 1 << 12;
    private static final int MOST_ZEROED = 16;
    private static final int CALLS_IN_A_ROW = 64;

    private final Signature signature;
    private final Set<String> unsized;
    private final Implementation side;
    private final List<Trial> completed = new ArrayList<>();
    private final List<Observed> calls = new ArrayList<>();
    private int offer = FIRST_OFFER;
    private boolean abandoned;

    record Observed(Case given, Outcome.Completed outcome) {}

    /** Runs trial calls on {@code side}. The streams in {@code unsized} have no depth yet. */
    public StreamProbe(
            Signature signature,
            Map<String, PortPlan> plans,
            Set<String> unsized,
            Implementation side,
            boolean hasState) {
        this.signature = signature;
        this.unsized = unsized;
        this.side = side;
        for (int index = 0; index < SMALL_TRIALS + LARGER_TRIALS && !abandoned; index++) {
            observe(new Trial(signature, plans, index, 1)
                    .confiningAll(1, index < SMALL_TRIALS ? SMALL_ARGUMENT : LARGER_ARGUMENT));
        }
        // A stream may be used only once a state machine has moved on, or only in mode 0.
        if (hasState && !abandoned && !unsized.isEmpty() && offer <= LARGEST_OFFER_IN_A_ROW) {
            observe(new Trial(signature, plans, 0, CALLS_IN_A_ROW).confiningAll(1, SMALL_ARGUMENT));
        }
        Trial plain = new Trial(signature, plans, 0, 1);
        for (String path :
                plain.unbounded().keySet().stream().limit(MOST_ZEROED).toList()) {
            if (!abandoned && unsized.stream().anyMatch(stream -> use(stream).isIdle())) {
                observe(plain.confining(path, 0, 0).confiningAll(1, SMALL_ARGUMENT));
            }
        }
    }

    /** What the trials did with a stream. */
    public StreamUse use(String stream) {
        return new StreamUse(signature, stream, calls);
    }

    /** Whether a trial changed a memory. */
    public boolean isChanged(String memory) {
        int position = signature.memories().positionOf(memory);
        return calls.stream()
                .anyMatch(call -> !call.given()
                        .memories()
                        .get(position)
                        .equals(call.outcome().memories().get(position)));
    }

    /** Whether the trials that ran to their end still do so on {@code runner} when these ports' plans change. */
    public boolean copes(Implementation runner, Collection<String> ports, UnaryOperator<PortPlan> change) {
        for (Trial original : completed) {
            Trial trial = original;
            for (String port : ports) {
                trial = trial.with(port, change);
            }
            if (!runner.run(trial.cases()).stream().allMatch(Outcome.Completed.class::isInstance)) {
                return false;
            }
        }
        return !completed.isEmpty();
    }

    /** Runs a trial, and again with more on offer for as long as it reads an empty stream. */
    private void observe(Trial planned) {
        Trial trial = planned;
        for (String stream : unsized) {
            trial = trial.with(stream, plan -> plan.withExtent(new Extent(Integer.toString(offer + planned.first()))));
        }
        List<Case> cases = trial.cases();
        List<Outcome> outcomes = side.run(cases);
        if (outcomes.get(outcomes.size() - 1) instanceof Outcome.Stopped stopped) {
            boolean starved = stopped.cause() == Cause.STREAM && !unsized.isEmpty();
            if (starved && (long) offer * planned.calls() < LARGEST_OFFER) {
                offer *= 8;
                observe(planned);
                return;
            }
            abandoned = starved || stopped.cause() == Cause.TIMEOUT || stopped.cause() == Cause.CRASH;
        }
        int good = 0;
        while (good < outcomes.size() && outcomes.get(good) instanceof Outcome.Completed outcome) {
            calls.add(new Observed(cases.get(good++), outcome));
        }
        if (good > 0) {
            completed.add(new Trial(signature, trial.plans(), trial.first(), good));
        }
    }
}
