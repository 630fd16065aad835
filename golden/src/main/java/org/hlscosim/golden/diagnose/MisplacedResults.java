package org.hlscosim.golden.diagnose;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.golden.check.Cell;
import org.hlscosim.model.run.Cause;

/** Right results in wrong places. */
final class MisplacedResults {
    /** How unlikely the matches must be to come about by chance, in bits. */
    private static final int SURPRISE_BITS = 24;

    private static final int MOST_SHIFT = 8;
    private static final int ENOUGH_VALUES = 8;

    private MisplacedResults() {}

    static Optional<Diagnosis> explain(Inquiry inquiry) {
        Evidence evidence = inquiry.evidence();
        double slack = inquiry.tolerance();
        for (int distance = 1; distance <= MOST_SHIFT && evidence.hasFewWrongSeries(); distance++) {
            for (int shift : new int[] {distance, -distance}) {
                if (isShifted(evidence, shift, slack)) {
                    return Optional.of(new Diagnosis(
                            Cause.INDEXING,
                            evidence.allWrong() + " are right ones, shifted to come " + distance
                                    + (distance == 1 ? " place" : " places") + (shift > 0 ? " late" : " early")));
                }
            }
        }
        return isAmongTheResults(evidence, slack)
                ? Optional.of(new Diagnosis(
                        Cause.INDEXING,
                        evidence.allWrong() + " are right ones in wrong places" + order(evidence, slack)))
                : Optional.empty();
    }

    /** The parts of each value are right, but in another order, as when the two sides differ in endianness. */
    static Optional<Diagnosis> withinValues(Inquiry inquiry) {
        Evidence evidence = inquiry.evidence();
        if (evidence.wrong().stream().map(Cell::expected).distinct().count() < ENOUGH_VALUES) {
            return Optional.empty();
        }
        int width = evidence.narrowestWidth();
        return IntStream.of(Byte.SIZE, width / 2, 1)
                .filter(part -> part > 0 && evidence.wrong().stream().allMatch(cell -> isReversed(cell, part)))
                .mapToObj(part -> new Diagnosis(
                        Cause.INDEXING,
                        evidence.allWrong() + " are the expected ones with their "
                                + (part == 1
                                        ? "bits reversed"
                                        : part == Byte.SIZE ? "bytes reversed" : "halves swapped")))
                .findFirst();
    }

    private static boolean isReversed(Cell cell, int part) {
        int width = cell.width();
        return width % part == 0
                && IntStream.range(0, width)
                        .allMatch(bit -> cell.actual().testBit(bit)
                                == cell.expected().testBit(width - part - bit / part * part + bit % part));
    }

    private static boolean holds(Cell cell, Cell source, double slack) {
        return (slack == 0 || cell.isFloat())
                ? cell.actual().equals(source.expected())
                : Math.abs(cell.got() - source.want()) <= slack;
    }

    /** At the edge of a call, what is shifted in may come from the call before, or from nowhere. */
    private static boolean isShifted(Evidence evidence, int shift, double slack) {
        Set<BigInteger> witnesses = new HashSet<>();
        for (List<Sample> samples : evidence.sequences()) {
            for (String name : evidence.wrongSeries()) {
                List<List<Cell>> calls =
                        samples.stream().map(sample -> sample.series(name)).toList();
                boolean oneValueACall = calls.stream().allMatch(cells -> cells.size() <= 1);
                for (List<Cell> cells : oneValueACall
                        ? List.of(calls.stream().flatMap(List::stream).toList())
                        : calls) {
                    for (int i = Math.max(0, shift); i < Math.min(cells.size(), cells.size() + shift); i++) {
                        Cell cell = cells.get(i);
                        if (!holds(cell, cells.get(i - shift), slack)) {
                            return false;
                        }
                        if (cell.wrong() && Evidence.isTelling(cell, cell.actual())) {
                            witnesses.add(cell.actual());
                        }
                    }
                }
            }
        }
        return witnesses.size() >= ENOUGH_VALUES && evidence.wrong().stream().allMatch(Cell::isNumber);
    }

    /** Whether each wrong value is another result of its call, or is still there because its result went elsewhere. */
    private static boolean isAmongTheResults(Evidence evidence, double slack) {
        double surprise = 0;
        for (Sample sample : evidence.failing()) {
            if (sample.isCutShort()) {
                continue;
            }
            Map<BigInteger, Cell> results = new HashMap<>();
            sample.cells().forEach(cell -> results.put(cell.expected(), cell));
            Set<BigInteger> words = resultWords(sample);
            Set<BigInteger> seen = new HashSet<>();
            for (Cell cell : new Evidence(List.of(List.of(sample))).wrong()) {
                if (cell.actual().equals(cell.before())) {
                    continue;
                }
                boolean found = cell.isNumber()
                        ? results.containsKey(cell.actual())
                                || (slack > 0 && sample.cells().stream().anyMatch(other -> holds(cell, other, slack)))
                        : words.contains(cell.actual())
                                || (!cell.series().isEmpty() && results.containsKey(cell.actual()));
                if (!found) {
                    return false;
                }
                if (!cell.isLimit(cell.actual()) && seen.add(cell.actual())) {
                    surprise += Math.max(
                            0,
                            cell.actual().bitLength() + 1 - Math.log(results.size() * (1 + 2 * slack)) / Math.log(2));
                }
            }
        }
        return surprise >= SURPRISE_BITS;
    }

    /** The expected words, which bits that should be no result at all may be one of. */
    private static Set<BigInteger> resultWords(Sample sample) {
        Map<Integer, BigInteger> words = new HashMap<>();
        for (Cell cell : sample.cells()) {
            if (!cell.series().isEmpty()) {
                BigInteger bits = FixedFormat.apUint(cell.width())
                        .fromBits(cell.expected())
                        .bits();
                words.merge(cell.word(), bits.shiftLeft(cell.site().field().lowBit()), BigInteger::or);
            }
        }
        return new HashSet<>(words.values());
    }

    private static String order(Evidence evidence, double slack) {
        if (!evidence.hasFewWrongSeries() || !evidence.wrong().stream().allMatch(Cell::isNumber)) {
            return "";
        }
        List<String> series = List.copyOf(evidence.wrongSeries());
        if (series.size() == 2
                && evidence.failing().stream()
                        .allMatch(sample ->
                                isFrom(sample.series(series.get(0)), sample.series(series.get(1)), i -> i, slack))) {
            return ": " + series.get(0) + " and " + series.get(1) + " are swapped";
        }
        for (Rearrangement order : Rearrangement.values()) {
            if (evidence.failing().stream()
                    .allMatch(sample -> series.stream()
                            .map(sample::series)
                            .allMatch(cells -> IntStream.rangeClosed(1, cells.size())
                                    .filter(columns -> cells.size() % columns == 0)
                                    .anyMatch(columns -> isFrom(
                                            cells, cells, i -> order.source(i, cells.size(), columns), slack))))) {
                return ": they are " + order;
            }
        }
        return "";
    }

    private static boolean isFrom(List<Cell> cells, List<Cell> sources, IntUnaryOperator source, double slack) {
        return cells.size() == sources.size()
                && IntStream.range(0, cells.size())
                        .allMatch(i -> holds(cells.get(i), sources.get(source.applyAsInt(i)), slack));
    }
}
