package org.hlscosim.golden.diagnose;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hlscosim.golden.check.Trial;
import org.hlscosim.golden.check.Trials;
import org.hlscosim.golden.typed.Inputs;
import org.hlscosim.model.Operand;
import org.hlscosim.model.run.Case;

/** Sequences of calls to experiment with. One that a change makes illegal is left empty. */
final class Probes {
    private final Trials trials;
    private final List<List<Probe>> sequences;

    private record Probe(Case call, List<Operand> operands) {}

    private Probes(Trials trials, List<List<Probe>> sequences) {
        this.trials = trials;
        this.sequences = sequences;
    }

    /** No change touches the operands whose paths are {@code kept}. */
    static Probes of(Trials trials, List<List<Case>> sequences, Set<String> kept) {
        return new Probes(
                trials,
                sequences.stream()
                        .map(calls -> calls.stream()
                                .map(call -> new Probe(
                                        call,
                                        Inputs.operandsOf(trials.design(), call).stream()
                                                .filter(operand -> !kept.contains(operand.path()))
                                                .toList()))
                                .toList())
                        .toList());
    }

    Probes plus(Probes more) {
        return new Probes(
                trials,
                Stream.concat(sequences.stream(), more.sequences.stream()).toList());
    }

    Stream<Operand> operands() {
        return sequences.stream().flatMap(List::stream).flatMap(probe -> probe.operands().stream());
    }

    Probes edited(Edit edit) {
        return changed((operands, inputs) -> {
            List<List<BigInteger>> codes = operands.stream()
                    .map(operand -> IntStream.range(0, operand.places().size())
                            .mapToObj(i -> edit.apply(operand, i, inputs))
                            .toList())
                    .toList();
            for (int k = 0; k < operands.size(); k++) {
                for (int i = 0; i < codes.get(k).size(); i++) {
                    inputs.set(operands.get(k), i, codes.get(k).get(i));
                }
            }
        });
    }

    /** {@code change} is given each call's operands and inputs, in order. */
    Probes changed(BiConsumer<List<Operand>, Inputs> change) {
        return changedBySequence(() -> change);
    }

    /** The same, with a fresh change for each sequence. */
    Probes changedBySequence(Supplier<BiConsumer<List<Operand>, Inputs>> changes) {
        List<List<Probe>> all = new ArrayList<>();
        for (List<Probe> probes : sequences) {
            BiConsumer<List<Operand>, Inputs> change = changes.get();
            List<Probe> changed = new ArrayList<>();
            for (Probe probe : probes) {
                Inputs inputs = new Inputs(trials.design().signature(), probe.call());
                change.accept(probe.operands(), inputs);
                inputs.toCase()
                        .map(trials.design().stimulus()::mended)
                        .filter(trials::allows)
                        .ifPresent(call -> changed.add(new Probe(call, probe.operands())));
            }
            all.add(changed.size() == probes.size() ? changed : List.of());
        }
        return new Probes(trials, all);
    }

    Evidence run() {
        return runAgainst(this);
    }

    /**
     * Runs these on the checked side, and {@code others} on the expected side. It shows nothing if the checked side
     * fails other than by its values, or if most sequences could not be run.
     */
    Evidence runAgainst(Probes others) {
        List<List<Case>> forExpected = new ArrayList<>();
        List<List<Case>> forActual = new ArrayList<>();
        for (int i = 0; i < sequences.size(); i++) {
            if (!sequences.get(i).isEmpty() && !others.sequences.get(i).isEmpty()) {
                forActual.add(sequences.get(i).stream().map(Probe::call).toList());
                forExpected.add(
                        others.sequences.get(i).stream().map(Probe::call).toList());
            }
        }
        List<List<Trial>> runs = trials.run(forExpected, forActual);
        boolean stopped = runs.stream()
                .flatMap(List::stream)
                .anyMatch(trial -> trial.difference() != null && !Evidence.hasValues(trial));
        Evidence evidence = Evidence.of(runs, trials.comparison());
        return stopped || 2 * evidence.sequences().size() < sequences.size() ? Evidence.NONE : evidence;
    }
}
