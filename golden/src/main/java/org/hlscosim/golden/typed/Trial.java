package org.hlscosim.golden.typed;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.stimulus.Bound;
import org.hlscosim.model.stimulus.Draft;

/**
 * Calls that are made to learn about a kernel, not to check it.
 *
 * @param first the position of the first among the cases that the plans give, which decides its data
 * @param calls how many are made in a row on the same static variables
 */
record Trial(Signature signature, Map<String, PortPlan> plans, int first, int calls) {
    /** The same, with one port's plan changed. */
    Trial with(String port, UnaryOperator<PortPlan> change) {
        Map<String, PortPlan> changed = new HashMap<>(plans);
        changed.put(port, change.apply(Objects.requireNonNull(plans.get(port))));
        return new Trial(signature, changed, first, calls);
    }

    /** The integer arguments and fields that have no range, by path. */
    Map<String, ScalarType> unbounded() {
        Map<String, ScalarType> found = new LinkedHashMap<>();
        signature.arguments().forEach(port -> {
            for (LeafPlan part : Objects.requireNonNull(plans.get(port.name())).leaves()) {
                ScalarType type = part.leaf().type();
                if (part.bound() == null
                        && part.choices().isEmpty()
                        && !part.leaf().sideChannel()
                        && type.kind() == ScalarType.Kind.INTEGER
                        && type.max().signum() > 0) {
                    found.put(port.name() + part.leaf().path(), type);
                }
            }
        });
        return found;
    }

    /** The same, with the argument or field at {@code path} confined to as much of a range as its type holds. */
    Trial confining(String path, long min, long max) {
        Map<String, PortPlan> changed = new HashMap<>(plans);
        changed.replaceAll((name, plan) -> new PortPlan(
                name,
                plan.leaves().stream()
                        .map(part -> path.equals(name + part.leaf().path()) ? confined(part, min, max) : part)
                        .toList(),
                plan.extent(),
                plan.userData()));
        return new Trial(signature, changed, first, calls);
    }

    /** The same, with every integer that has no range confined. It may be a count, and a huge one tells nothing. */
    Trial confiningAll(long min, long max) {
        Trial trial = this;
        for (String path : unbounded().keySet()) {
            trial = trial.confining(path, min, max);
        }
        return trial;
    }

    private static LeafPlan confined(LeafPlan part, long min, long max) {
        ScalarType type = part.leaf().type();
        return new LeafPlan(part.leaf(), new Bound(type, held(type, min), held(type, max)), List.of());
    }

    private static BigInteger held(ScalarType type, long value) {
        return BigInteger.valueOf(value).max(type.min()).min(type.max());
    }

    List<Case> cases() {
        TypedStimulus stimulus = new TypedStimulus(signature, plans, new CallSequences(1));
        List<Case> cases = new ArrayList<>();
        for (int call = 0; call < calls; call++) {
            Draft draft = new Draft(signature, Map.of(), 0, first + call);
            stimulus.shape(draft);
            cases.add(draft.toCase(call > 0));
        }
        return cases;
    }
}
