package org.hlscosim.golden.diagnose;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hlscosim.golden.check.Cell;
import org.hlscosim.golden.check.Comparison;
import org.hlscosim.golden.check.Difference;
import org.hlscosim.golden.check.Trial;
import org.hlscosim.model.run.Cause;
import org.hlscosim.model.run.Outcome;

/** Sequences of calls, right and wrong, which a cause must explain. */
final class Evidence {
    static final Evidence NONE = new Evidence(List.of());

    private static final int MOST_SERIES = 64;

    private final Set<String> wrongSeries = new TreeSet<>();
    private final List<List<Sample>> sequences;
    private final List<Cell> wrong = new ArrayList<>();

    Evidence(List<List<Sample>> sequences) {
        this.sequences =
                sequences.stream().filter(samples -> !samples.isEmpty()).toList();
        for (Sample sample : samples()) {
            List<Cell> bad = sample.cells().stream().filter(Cell::wrong).toList();
            boolean hasNumber = bad.stream().anyMatch(Cell::isNumber);
            // Named bits that are no number, such as a sign extension, follow the numbers beside them.
            bad.stream()
                    .filter(cell -> !hasNumber
                            || cell.site().field().type() != null
                            || cell.series().isEmpty())
                    .forEach(wrong::add);
        }
        wrong.forEach(cell -> wrongSeries.add(cell.series()));
    }

    /** Each sequence counts up to its first call that has no values to compare. */
    static Evidence of(List<List<Trial>> runs, Comparison comparison) {
        return new Evidence(runs.stream()
                .map(run -> run.stream()
                        .takeWhile(Evidence::hasValues)
                        .map(trial -> new Sample(trial, comparison.cells(trial)))
                        .toList())
                .toList());
    }

    static boolean hasValues(Trial trial) {
        Difference difference = trial.difference();
        return trial.expected() instanceof Outcome.Completed
                && trial.actual() instanceof Outcome.Completed
                && (difference == null
                        || difference.cause() == Cause.UNKNOWN
                        || difference.cause() == Cause.STRAY_WRITE
                        || difference.cause() == Cause.BUS_TRAFFIC);
    }

    static boolean hasWrongValues(Trial trial) {
        Difference difference = trial.difference();
        return hasValues(trial) && difference != null && difference.cause() != Cause.BUS_TRAFFIC;
    }

    List<List<Sample>> sequences() {
        return sequences;
    }

    List<Sample> samples() {
        return sequences.stream().flatMap(List::stream).toList();
    }

    List<Sample> failing() {
        return samples().stream().filter(Sample::fails).toList();
    }

    Stream<Cell> numbers() {
        return samples().stream().flatMap(sample -> sample.cells().stream()).filter(Cell::isNumber);
    }

    List<Cell> wrong() {
        return wrong;
    }

    /** The first wrong value of each sequence that has any. */
    List<Cell> firstWrong() {
        return sequences.stream()
                .flatMap(samples -> samples.stream()
                        .flatMap(sample -> sample.cells().stream())
                        .filter(Cell::wrong)
                        .limit(1))
                .toList();
    }

    Set<String> wrongSeries() {
        return wrongSeries;
    }

    /** Whether the wrong series are few enough to be looked at one by one. */
    boolean hasFewWrongSeries() {
        return wrongSeries.size() <= MOST_SERIES;
    }

    /** As in {@code y.im and y.re}. */
    String nameWrongSeries() {
        return wrongSeries.size() <= 2
                ? String.join(" and ", wrongSeries)
                : wrongSeries.iterator().next() + " and others";
    }

    /** Whether there are calls, and nothing is wrong in them. */
    boolean isClean() {
        return !sequences.isEmpty() && wrong.isEmpty();
    }

    /** Whether nothing is wrong, though each of these series had something to get wrong. */
    boolean isCleanIn(Set<String> series) {
        return isClean()
                && numbers()
                        .filter(cell -> isTelling(cell, cell.expected()))
                        .map(Cell::series)
                        .collect(Collectors.toSet())
                        .containsAll(series);
    }

    /** Whether a value is unlike those that many a fault would give: zero, a few last places, or a limit. */
    static boolean isTelling(Cell cell, BigInteger code) {
        return code.abs().bitLength() > (cell.width() > 4 ? 2 : 0) && !cell.isLimit(code);
    }

    boolean isAllFixedPoint() {
        return wrong.stream().allMatch(cell -> cell.isNumber() && !cell.isFloat());
    }

    /** The largest error, in last places; infinite if a wrong value is no number. */
    double worst() {
        return wrong.stream()
                .mapToDouble(cell -> Double.isNaN(cell.error()) ? Double.POSITIVE_INFINITY : Math.abs(cell.error()))
                .max()
                .orElse(0);
    }

    int narrowestWidth() {
        return wrong.stream().mapToInt(Cell::width).min().orElse(0);
    }

    /** The subject of a sentence that explains them. */
    String allWrong() {
        return "All the wrong values (" + count() + ")";
    }

    /** As in {@code 41, in 7 of 200 calls}. */
    String count() {
        return wrong.size() + ", in " + failing().size() + " of " + samples().size() + " calls";
    }
}
