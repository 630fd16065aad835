package org.hlscosim.golden.shrink;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.hlscosim.golden.check.Cell;
import org.hlscosim.golden.check.Trial;
import org.hlscosim.golden.check.Trials;
import org.hlscosim.golden.typed.Inputs;
import org.hlscosim.model.Design;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Outcome;

/**
 * Makes a failing sequence of calls smaller and simpler, while it stays legal and fails in the same way. Its effort is
 * counted in trials and bytes, never in time, so that the result is the same on any machine.
 */
public final class Shrinker {
    private static final int MOST_TRIALS = 800;
    private static final long MOST_BYTES = 16L << 20;
    private static final int ROUNDS = 3;

    /** A gross error must not shrink until it looks like rounding. */
    private static final double GROSS_LSBS = 16;

    private final Trials trials;
    private final Design design;
    private final Trial original;
    private final boolean overwritesOperands;
    private final double leastError;
    private List<Trial> best = List.of();
    private long weight;
    private int trialsLeft = MOST_TRIALS;
    private long bytesLeft = MOST_BYTES;

    private Shrinker(Trials trials, Trial original) {
        this.trials = trials;
        design = trials.design();
        this.original = original;
        overwritesOperands = overwritesOperands(original);
        leastError = Math.min(GROSS_LSBS, worstError(original));
    }

    /** Shrinks a sequence of which the last call, and no other, fails. */
    public static List<Trial> shrink(Trials trials, List<Trial> failing) {
        Shrinker shrinker = new Shrinker(trials, failing.get(failing.size() - 1));
        shrinker.keep(failing);
        List<Trial> last = List.of();
        for (int round = 0; round < ROUNDS && !shrinker.best.equals(last); round++) {
            last = shrinker.best;
            shrinker.dropCalls();
            Shapes.shrink(shrinker);
            Data.shrink(shrinker);
        }
        return shrinker.best;
    }

    Design design() {
        return design;
    }

    int calls() {
        return best.size();
    }

    Case call(int index) {
        return best.get(index).call();
    }

    /** Whether the kernel can point out the operands of a call, which it cannot for an illegal one. */
    boolean isLegal(int index) {
        return !(best.get(index).expected() instanceof Outcome.Refused);
    }

    boolean hasEffortLeft() {
        return trialsLeft > 0 && bytesLeft > 0 && !trials.isSpent();
    }

    private void dropCalls() {
        for (int count = Integer.highestOneBit(calls() - 1); count > 0; count /= 2) {
            for (int first = 0; first + count < calls() && hasEffortLeft(); ) {
                List<Case> fewer = cases();
                fewer.subList(first, first + count).clear();
                first += keepIfFailing(fewer) ? 0 : count;
            }
        }
    }

    /** Tries a change to one call, and says whether it was kept. A call before that one may then be the last. */
    boolean tryChange(int index, Consumer<Inputs> change) {
        if (index >= calls() || !hasEffortLeft()) {
            return false;
        }
        Case call = call(index);
        bytesLeft -= call.sizeInBytes() / 4;
        Inputs inputs = new Inputs(design.signature(), call);
        change.accept(inputs);
        Optional<Case> changed = inputs.toCase()
                .map(design.stimulus()::mended)
                .filter(other -> !sameInputs(other, call) && trials.allows(other));
        if (changed.isEmpty()) {
            return false;
        }
        List<Case> cases = cases();
        cases.set(index, changed.get());
        return keepIfFailing(cases);
    }

    private static boolean sameInputs(Case left, Case right) {
        return left.arguments().toString().equals(right.arguments().toString())
                && left.memories().equals(right.memories())
                && left.streams().equals(right.streams());
    }

    private List<Case> cases() {
        return new ArrayList<>(best.stream().map(Trial::call).toList());
    }

    private boolean keepIfFailing(List<Case> cases) {
        trialsLeft--;
        bytesLeft -= weight;
        cases.set(0, cases.get(0).standingAlone());
        List<Trial> run = trials.run(List.of(cases)).get(0);
        int passed = (int)
                run.stream().takeWhile(trial -> trial.difference() == null).count();
        boolean fails = passed < run.size() && failsAlike(run.get(passed));
        if (fails) {
            keep(run.subList(0, passed + 1));
        }
        return fails;
    }

    private void keep(List<Trial> failing) {
        best = List.copyOf(failing);
        weight = IntStream.range(0, calls())
                .mapToLong(i -> isLegal(i) ? Inputs.weight(design, call(i)) : call(i).sizeInBytes())
                .sum();
    }

    private boolean failsAlike(Trial trial) {
        return manner(trial).equals(manner(original))
                && (overwritesOperands || !overwritesOperands(trial))
                && worstError(trial) >= leastError;
    }

    private static List<Object> manner(Trial trial) {
        return List.of(
                Objects.requireNonNull(trial.difference()).cause(),
                trial.expected() instanceof Outcome.Refused refused ? refused.kind() : "legal",
                trial.actual() instanceof Outcome.Asserted
                        ? trial.actual()
                        : trial.actual().getClass());
    }

    private boolean overwritesOperands(Trial trial) {
        return trial.expected() instanceof Outcome.Completed
                && design.elements()
                        .filter(elements -> elements.overwritesOperands(trial.call()))
                        .isPresent();
    }

    private double worstError(Trial trial) {
        return trials.comparison().cells(trial).stream()
                .filter(Cell::wrong)
                .mapToDouble(cell -> Double.isNaN(cell.error()) ? GROSS_LSBS : Math.abs(cell.error()))
                .max()
                .orElse(0);
    }
}
