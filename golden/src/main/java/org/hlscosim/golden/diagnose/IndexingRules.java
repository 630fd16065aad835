package org.hlscosim.golden.diagnose;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.golden.check.Cell;
import org.hlscosim.golden.typed.Inputs;
import org.hlscosim.model.Operand;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Cause;

/** Right values in wrong places, among the results or among the operands that the kernel reads. */
final class IndexingRules {
    /** How unlikely the matches must be to come about by chance, in bits. */
    private static final int SURPRISE_BITS = 24;

    private static final int MOST_SHIFT = 8;
    private static final int ENOUGH_VALUES = 8;
    private static final int LONG_SERIES = 32;

    /** A float sum that cancels is off by many of its own last places, merely for being added up in another order. */
    private static final double GROSS_ULPS = 1 << 20;

    private IndexingRules() {}

    static Optional<Diagnosis> misplacedResults(Inquiry inquiry) {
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
            Map<BigInteger, Cell> results = new HashMap<>();
            sample.cells().forEach(cell -> results.put(cell.expected(), cell));
            Set<BigInteger> words = resultWords(sample);
            Set<BigInteger> seen = new HashSet<>();
            for (Cell cell : new Evidence(List.of(List.of(sample))).wrong()) {
                if (cell.actual().equals(cell.before())) {
                    continue;
                }
                boolean found = !cell.isNumber()
                        ? words.contains(cell.actual())
                        : results.containsKey(cell.actual())
                                || (slack > 0 && sample.cells().stream().anyMatch(other -> holds(cell, other, slack)));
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
        if (!evidence.hasFewWrongSeries()) {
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

    static Optional<Diagnosis> rearrangedOperand(Inquiry inquiry) {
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
                        "The kernel gives the results that are expected with "
                                + guess.getKey().substring(guess.getKey().indexOf(':') + 1)));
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

    /** Reading the wrong element does no harm where all elements are alike, but a fault of arithmetic still does. */
    static Optional<Diagnosis> wrongElementRead(Inquiry inquiry) {
        Probes calm = inquiry.calm();
        Evidence onRandom = calm.run();
        if (onRandom.worst() < (onRandom.isAllFixedPoint() ? inquiry.grossError() : GROSS_ULPS)
                || 3 * onRandom.failing().size() < onRandom.sequences().size()) {
            return Optional.empty();
        }
        Map<String, Predicate<Operand>> choices = new LinkedHashMap<>();
        inquiry.operands()
                .forEach(first ->
                        choices.put(first.name(), operand -> operand.name().equals(first.name())));
        choices.put("each input", operand -> true);
        for (Map.Entry<String, Predicate<Operand>> choice : choices.entrySet()) {
            if (alike(inquiry, inquiry.varied(), choice.getValue())
                    .run()
                    .isCleanIn(inquiry.evidence().wrongSeries())) {
                return Optional.of(new Diagnosis(
                        Cause.INDEXING,
                        "The kernel reads wrong elements: every value is right when all those of " + choice.getKey()
                                + " are alike"));
            }
        }
        return Diagnosis.when(
                settlesRight(inquiry),
                Cause.INDEXING,
                "The kernel takes its inputs in the wrong order or at the wrong time: on a steady input it settles at the right value");
    }

    /** Gives each chosen operand one value throughout a sequence. A memory without a layout gets it everywhere. */
    private static Probes alike(Inquiry inquiry, Probes calls, Predicate<Operand> chosen) {
        Signature signature = inquiry.trials().design().signature();
        return calls.changedBySequence(() -> {
            Map<String, BigInteger> values = new HashMap<>();
            return (operands, inputs) -> {
                List<Operand> shared = operands.stream()
                        .filter(operand -> isInRawMemory(signature, operand))
                        .toList();
                for (Operand operand : operands.stream().filter(chosen).toList()) {
                    String key = operand.name() + operand.type().spelling();
                    BigInteger code = values.computeIfAbsent(key, any -> inputs.get(operand, 0));
                    IntStream.range(0, operand.places().size()).forEach(i -> inputs.set(operand, i, code));
                }
                if (!shared.isEmpty() && shared.stream().allMatch(chosen)) {
                    tile(inputs, shared);
                }
            };
        });
    }

    private static void tile(Inputs inputs, List<Operand> operands) {
        int period = operands.stream()
                .flatMap(operand -> Stream.concat(
                        Stream.of(operand.type().bits()),
                        operand.places().stream().limit(2).map(Operand.Place::lowBit)))
                .map(BigInteger::valueOf)
                .reduce(BigInteger.ZERO, BigInteger::gcd)
                .intValue();
        BigInteger code = inputs.get(operands.get(0), 0);
        MemoryImage memory = inputs.image(operands.get(0).port());
        for (int word = 0; word < memory.words(); word++) {
            for (int bit = 0; bit + period <= memory.wordBits(); bit += period) {
                memory.setWideBits(word, bit, period, code);
            }
        }
    }

    /** A filter whose taps or delays are out of order has the right gain once its delay line has filled. */
    private static boolean settlesRight(Inquiry inquiry) {
        List<Case> longest = inquiry.evidence().sequences().stream()
                .max(Comparator.comparingInt(samples -> samples.stream()
                        .mapToInt(sample -> sample.cells().size())
                        .sum()))
                .orElseThrow()
                .stream()
                .map(Sample::call)
                .toList();
        Probes calm = Probes.of(inquiry.trials(), Collections.nCopies(ENOUGH_VALUES, longest))
                .edited(inquiry::anyValue)
                .edited(Edit.smaller(2));
        Set<String> series = inquiry.evidence().wrongSeries();
        return inquiry.evidence().isAllFixedPoint()
                && !hasOperandsInRawMemory(inquiry)
                && inquiry.onZeros().isClean()
                && lastQuarter(calm.run()).worst() >= inquiry.grossError()
                && lastQuarter(alike(inquiry, calm, operand -> true).run()).isCleanIn(series);
    }

    /** There, the order of the words says nothing about time. */
    private static boolean hasOperandsInRawMemory(Inquiry inquiry) {
        return inquiry.failing()
                .operands()
                .anyMatch(operand -> isInRawMemory(inquiry.trials().design().signature(), operand));
    }

    private static boolean isInRawMemory(Signature signature, Operand operand) {
        return signature.memories().has(operand.port()) && !signature.layouts().containsKey(operand.port());
    }

    private static Evidence lastQuarter(Evidence evidence) {
        List<List<Sample>> ends = new ArrayList<>();
        for (List<Sample> samples : evidence.sequences()) {
            List<Cell> cells =
                    samples.stream().flatMap(sample -> sample.cells().stream()).toList();
            if (cells.size() >= LONG_SERIES) {
                ends.add(
                        List.of(new Sample(samples.get(0).trial(), cells.subList(3 * cells.size() / 4, cells.size()))));
            }
        }
        return new Evidence(ends);
    }
}
