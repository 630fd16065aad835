package org.hlscosim.golden.typed;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Cause;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;
import org.hlscosim.model.stimulus.Draft;

/**
 * Finds out which streams are inputs, and how many elements each takes, by offering elements on all of them. A type
 * cannot tell, and source text cannot once a stream is handed on to another function.
 */
public final class StreamProbe {
    private static final int TRIALS = 12;
    private static final int FIRST_OFFER = 24;
    private static final int LARGEST_OFFER = 1 << 21;
    private static final int SMALL_ARGUMENT = 8;
    private static final String ANY_LENGTH = "1..32";

    private final Signature signature;
    private final Map<String, PortPlan> plans;
    private final Set<String> unsized;
    private final List<Trial> trials = new ArrayList<>();

    private record Trial(Case given, Outcome.Completed outcome) {}

    /** Runs trial calls on {@code side}. The streams in {@code unsized} have no depth yet. */
    public StreamProbe(Signature signature, Map<String, PortPlan> plans, Set<String> unsized, Implementation side) {
        this.signature = signature;
        this.plans = plans;
        this.unsized = unsized;
        int offer = FIRST_OFFER;
        while (starves(side, offer) && !unsized.isEmpty() && offer < LARGEST_OFFER) {
            offer *= 16;
        }
    }

    /** Whether a trial left more in a stream than it was offered. */
    public boolean isWritten(String stream) {
        return trials.stream().anyMatch(trial -> taken(trial, stream) < 0);
    }

    /** Whether a trial changed a memory. */
    public boolean isChanged(String memory) {
        int position = signature.memories().positionOf(memory);
        return trials.stream()
                .anyMatch(trial -> !trial.given()
                        .memories()
                        .get(position)
                        .equals(trial.outcome().memories().get(position)));
    }

    /**
     * The elements to give an unsized stream that is not written.
     *
     * @throws BadInputException if the trials follow no simple rule
     */
    public Extent demand(String stream) {
        if (trials.isEmpty()) {
            // Every call fails, which the run itself will now report.
            return new Extent(Integer.toString(FIRST_OFFER));
        }
        Map<String, ToLongFunction<Trial>> rules = new LinkedHashMap<>();
        rules.put("1", trial -> 1);
        Map<String, ToLongFunction<Trial>> numbers = integerArguments();
        rules.putAll(numbers);
        numbers.forEach((first, left) -> numbers.forEach((second, right) ->
                rules.put(first + "*" + second, trial -> left.applyAsLong(trial) * right.applyAsLong(trial))));
        int position = signature.streams().positionOf(stream);
        if (trials.stream()
                .allMatch(trial -> trial.outcome().streams().get(position).words() == 0)) {
            return new Extent(ANY_LENGTH);
        }
        for (Map.Entry<String, ToLongFunction<Trial>> rule : rules.entrySet()) {
            long factor = commonFactor(stream, rule.getValue());
            if (factor >= 0) {
                return new Extent(
                        rule.getKey().equals("1")
                                ? Long.toString(factor)
                                : (factor == 1 ? "" : factor + "*") + rule.getKey());
            }
        }
        throw new BadInputException(
                "argument " + stream + " is an input stream of unknown length. Give it with --depth " + stream
                        + "=N, where N is a number or follows an argument, as in 2*n");
    }

    /** The k for which every trial took k times the rule's count, or -1. */
    private long commonFactor(String stream, ToLongFunction<Trial> rule) {
        Trial largest = trials.stream().max(Comparator.comparingLong(rule)).orElseThrow();
        long unit = rule.applyAsLong(largest);
        long factor = unit > 0 ? taken(largest, stream) / unit : -1;
        return trials.stream().allMatch(trial -> taken(trial, stream) == factor * Math.max(0, rule.applyAsLong(trial)))
                ? factor
                : -1;
    }

    private Map<String, ToLongFunction<Trial>> integerArguments() {
        Map<String, ToLongFunction<Trial>> numbers = new LinkedHashMap<>();
        for (Port.Argument port : signature.arguments()) {
            int position = signature.arguments().positionOf(port.name());
            for (Leaf leaf : port.type().leaves()) {
                if (leaf.type().storage().integer() && !leaf.type().isFloat() && numbers.size() < 64) {
                    numbers.put(
                            port.name() + leaf.path(),
                            trial -> leaf.valueIn(
                                            TypedOutput.word(
                                                    port.type(),
                                                    trial.given().arguments().code(position)),
                                            0)
                                    .rawLong());
                }
            }
        }
        return numbers;
    }

    private long taken(Trial trial, String stream) {
        int position = signature.streams().positionOf(stream);
        return (long) trial.given().streams().get(position).words()
                - trial.outcome().streams().get(position).words();
    }

    /** Runs the trials, and says whether one read more than was offered. */
    private boolean starves(Implementation side, int offer) {
        trials.clear();
        for (int index = 0; index < TRIALS; index++) {
            Map<String, PortPlan> offered = new HashMap<>(plans);
            for (String stream : unsized) {
                offered.put(
                        stream,
                        Objects.requireNonNull(plans.get(stream))
                                .withExtent(new Extent(Integer.toString(offer + index))));
            }
            // An argument without a range may be a count, and a huge one would only exhaust the streams.
            signature
                    .arguments()
                    .forEach(port -> offered.computeIfPresent(
                            port.name(), (name, plan) -> plan.bounding(path -> true, SMALL_ARGUMENT)));
            Draft draft = new Draft(signature, Map.of(), 0, index);
            new TypedStimulus(signature, offered, new CallSequences(1)).shape(draft);
            Case given = draft.toCase();
            Outcome outcome = side.run(List.of(given)).get(0);
            if (outcome instanceof Outcome.Completed completed) {
                trials.add(new Trial(given, completed));
            } else if (outcome instanceof Outcome.Stopped stopped && stopped.cause() == Cause.STREAM) {
                return true;
            } else if (outcome instanceof Outcome.Stopped stopped
                    && (stopped.cause() == Cause.TIMEOUT || stopped.cause() == Cause.CRASH)) {
                break;
            }
        }
        return false;
    }
}
