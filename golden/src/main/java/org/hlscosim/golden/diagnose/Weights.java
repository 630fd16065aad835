package org.hlscosim.golden.diagnose;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hlscosim.golden.check.Cell;
import org.hlscosim.model.Operand;
import org.hlscosim.model.run.Cause;

/**
 * Measures the constant weights of a kernel that has one operand, by setting each of its numbers alone. The two sides
 * may have the same weights in different places.
 */
final class Weights {
    private static final int MOST_NUMBERS = 256;
    private static final int ENOUGH_WEIGHTS = 6;

    /** Each probe is this many bits below the largest number; two neighbours that are not clipped give a slope. */
    private static final int[] QUIETER = {1, 2, 3, 4, 5};

    private static final double SLACK_LSBS = 2;

    /** A weight, as the last places by which the loudest probe would move a result, and how far off that may be. */
    private record Slope(double lsbs, double slack) {
        boolean isNear(Slope other) {
            return Math.abs(lsbs - other.lsbs) <= slack + other.slack;
        }
    }

    private Weights() {}

    static Optional<Diagnosis> rearranged(Inquiry inquiry) {
        List<Operand> operands = inquiry.operands();
        if (operands.size() != 1
                || !inquiry.evidence().isAllFixedPoint()
                || !inquiry.onZeros().isClean()) {
            return Optional.empty();
        }
        Operand operand = operands.get(0);
        int count = operand.places().size();
        Probes call = inquiry.probes(
                List.of(List.of(inquiry.evidence().failing().get(0).call())));
        List<Slope> expected = new ArrayList<>();
        List<Slope> actual = new ArrayList<>();
        for (int number = 0;
                number < count && count <= MOST_NUMBERS && operand.type().bits() > QUIETER.length + 1;
                number++) {
            List<Sample> responses = probe(call, operand, number).run().samples();
            if (responses.size() != 2 * QUIETER.length
                    || responses.stream()
                                    .map(sample -> sample.cells().size())
                                    .distinct()
                                    .count()
                            > 1) {
                return Optional.empty();
            }
            for (int result = 0; result < responses.get(0).cells().size(); result++) {
                int position = result;
                List<Cell> cells = responses.stream()
                        .map(sample -> sample.cells().get(position))
                        .toList();
                expected.add(slope(cells, Cell::expected, inquiry.tolerance()));
                actual.add(slope(cells, Cell::actual, inquiry.tolerance()));
            }
        }
        long moved = IntStream.range(0, expected.size())
                .filter(i -> !expected.get(i).isNear(actual.get(i)))
                .count();
        expected.sort(Comparator.comparingDouble(Slope::lsbs));
        actual.sort(Comparator.comparingDouble(Slope::lsbs));
        return Diagnosis.when(
                moved >= Math.max(ENOUGH_WEIGHTS, expected.size() / 8)
                        && IntStream.range(0, expected.size())
                                .allMatch(i -> expected.get(i).isNear(actual.get(i))),
                Cause.INDEXING,
                "The kernel multiplies " + operand.path()
                        + " by the right constants, but in the wrong places, as if they were transposed");
    }

    /** The call with one number set, ever more quietly, first positive and then negative. */
    private static Probes probe(Probes call, Operand operand, int number) {
        return Stream.of(1, -1)
                .flatMap(sign -> IntStream.of(QUIETER)
                        .mapToObj(bits -> BigInteger.valueOf(sign)
                                .shiftLeft(operand.type().bits() - 1 - bits)))
                .map(code -> call.edited((other, index, values) ->
                        index == number && Inquiry.like(operand).test(other) ? code : BigInteger.ZERO))
                .reduce(Probes::plus)
                .orElseThrow();
    }

    private static Slope slope(List<Cell> cells, Function<Cell, BigInteger> side, double tolerance) {
        for (int step = 0; step < QUIETER.length - 1; step++) {
            for (int first : new int[] {step, step + QUIETER.length}) {
                List<Cell> pair = cells.subList(first, first + 2);
                if (pair.stream().noneMatch(cell -> side.apply(cell).signum() == 0 || cell.isLimit(side.apply(cell)))) {
                    double rise = side.apply(pair.get(0))
                            .subtract(side.apply(pair.get(1)))
                            .doubleValue();
                    return new Slope(
                            Math.scalb(first == step ? rise : -rise, step + 1),
                            Math.scalb(1 + 2 * tolerance, step + 1));
                }
            }
        }
        return new Slope(0, SLACK_LSBS);
    }
}
