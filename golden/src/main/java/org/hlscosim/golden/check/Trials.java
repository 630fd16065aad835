package org.hlscosim.golden.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hlscosim.model.Design;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Cause;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;
import org.hlscosim.model.stimulus.Bound;
import org.jspecify.annotations.Nullable;

/**
 * Runs sequences of calls on both sides once a run has failed, to shrink a finding or to learn its cause. A crash costs
 * a worker and a timeout the whole wait, so after a few crashes, or one timeout, it runs nothing more.
 */
public final class Trials {
    private static final int CRASHES_ALLOWED = 8;

    private final Design design;
    private final Map<String, Bound> bounds;
    private final Sides sides;
    private final Comparison comparison;
    private int crashesLeft = CRASHES_ALLOWED;

    /** {@code bounds} are those ranges of arguments that the design's stimulus does not know of itself. */
    public Trials(Design design, Map<String, Bound> bounds, Sides sides, Comparison comparison) {
        this.design = design;
        this.bounds = bounds;
        this.sides = sides;
        this.comparison = comparison;
    }

    public Design design() {
        return design;
    }

    public Map<String, Bound> bounds() {
        return bounds;
    }

    public Comparison comparison() {
        return comparison;
    }

    public Sides sides() {
        return sides;
    }

    /** The same with other sides, and an allowance of its own. */
    public Trials between(Sides others) {
        return new Trials(design, bounds, others, comparison);
    }

    public boolean isSpent() {
        return crashesLeft <= 0;
    }

    /** Whether a made-up call keeps to what the user allows. The expected side may still refuse it. */
    public boolean allows(Case call) {
        Arguments arguments = call.arguments();
        return arguments.inRange()
                && bounds.entrySet().stream()
                        .allMatch(bound -> bound.getValue()
                                .contains(arguments.code(arguments.ports().positionOf(bound.getKey()))))
                && design.stimulus().allows(call);
    }

    /** For each sequence, its calls up to the first that a side does not complete, or that the checked one need not run. */
    public List<List<Trial>> run(List<List<Case>> sequences) {
        return run(sequences, sequences);
    }

    /** The same, where the expected side is given other calls, one for one. */
    public List<List<Trial>> run(List<List<Case>> forExpected, List<List<Case>> forActual) {
        Implementation expected = sides.expected();
        List<List<Outcome>> wanted = expected == null ? null : outcomes(expected, forExpected);
        List<List<Case>> routed = new ArrayList<>();
        for (int i = 0; i < forActual.size(); i++) {
            List<Case> calls = forActual.get(i);
            routed.add(
                    wanted == null
                            ? calls
                            : calls.subList(0, (int) wanted.get(i).stream()
                                    .takeWhile(sides::actualMustRun)
                                    .count()));
        }
        List<List<Outcome>> got = outcomes(sides.actual(), routed);
        List<List<Trial>> all = new ArrayList<>();
        for (int i = 0; i < routed.size(); i++) {
            List<Trial> trials = new ArrayList<>();
            for (int k = 0; k < got.get(i).size(); k++) {
                trials.add(judge(
                        routed.get(i).get(k),
                        wanted == null ? null : wanted.get(i).get(k),
                        got.get(i).get(k)));
            }
            all.add(trials);
        }
        return all;
    }

    private Trial judge(Case call, @Nullable Outcome wanted, Outcome got) {
        String side = sides.actual().name();
        Difference difference = wanted != null
                ? comparison.compare(call, wanted, got, side)
                : got instanceof Outcome.Completed ? null : Comparison.incomplete(got, side);
        return new Trial(call, wanted, got, difference);
    }

    /** All the sequences cross to a worker together; after a stop, the rest cross again. */
    private List<List<Outcome>> outcomes(Implementation side, List<List<Case>> sequences) {
        List<List<Outcome>> all = new ArrayList<>();
        while (all.size() < sequences.size()) {
            List<Case> rest = new ArrayList<>();
            for (List<Case> calls : sequences.subList(all.size(), sequences.size())) {
                for (int i = 0; i < calls.size(); i++) {
                    rest.add(i == 0 ? calls.get(i).standingAlone() : calls.get(i));
                }
            }
            List<Outcome> outcomes = isSpent() || rest.isEmpty() ? List.of() : side.run(rest);
            outcomes.forEach(this::charge);
            int from = 0;
            do {
                int end = Math.min(
                        outcomes.size(), from + sequences.get(all.size()).size());
                all.add(throughFirstIncomplete(outcomes.subList(from, end)));
                from = end;
            } while (from < outcomes.size());
        }
        return all;
    }

    private static List<Outcome> throughFirstIncomplete(List<Outcome> outcomes) {
        long completed =
                outcomes.stream().takeWhile(Outcome.Completed.class::isInstance).count();
        return outcomes.subList(0, (int) Math.min(outcomes.size(), completed + 1));
    }

    private void charge(Outcome outcome) {
        if (outcome instanceof Outcome.Stopped stopped) {
            crashesLeft -= stopped.cause() == Cause.TIMEOUT ? CRASHES_ALLOWED : stopped.cause() == Cause.CRASH ? 1 : 0;
        }
    }
}
