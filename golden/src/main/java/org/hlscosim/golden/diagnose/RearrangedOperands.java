package org.hlscosim.golden.diagnose;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.hlscosim.model.Operand;
import org.hlscosim.model.run.Cause;

/** Operands that the kernel takes reversed, transposed or one for the other. */
final class RearrangedOperands {

    private RearrangedOperands() {}

    static Optional<Diagnosis> explain(Inquiry inquiry) {
        Probes calls = inquiry.varied();
        Map<String, Supplier<Probes>> guesses = new LinkedHashMap<>();
        List<Operand> operands = inquiry.operands();
        for (Operand first : operands) {
            for (Rearrangement order : Rearrangement.values()) {
                Edit edit = (operand, index, values) ->
                        values.get(operand, order.source(index, operand.places().size(), operand.columns()));
                guesses.put(
                        order.name() + ":" + first.name() + " " + order,
                        () -> calls.edited(edit.on(operand -> operand.name().equals(first.name()))));
            }
            for (Operand second : operands.subList(operands.indexOf(first) + 1, operands.size())) {
                if (first.type().bits() == second.type().bits()) {
                    guesses.put(
                            ":" + first.path() + " and " + second.path() + " swapped",
                            () -> swapped(calls, first, second));
                }
            }
        }
        return guesses.entrySet().stream()
                .filter(guess -> inquiry.behavesAs(calls, guess.getValue().get(), 0))
                .findFirst()
                .map(guess -> new Diagnosis(
                        Cause.INDEXING,
                        inquiry.asExpectedWith(
                                guess.getKey().substring(guess.getKey().indexOf(':') + 1))));
    }

    private static Probes swapped(Probes calls, Operand first, Operand second) {
        return calls.changed((operands, inputs) -> {
            List<Operand> pair = operands.stream()
                    .filter(Inquiry.like(first).or(Inquiry.like(second)))
                    .toList();
            for (int i = 0;
                    pair.size() == 2
                            && i
                                    < Math.min(
                                            pair.get(0).places().size(),
                                            pair.get(1).places().size());
                    i++) {
                BigInteger kept = inputs.get(pair.get(0), i);
                inputs.set(pair.get(0), i, inputs.get(pair.get(1), i));
                inputs.set(pair.get(1), i, kept);
            }
        });
    }
}
