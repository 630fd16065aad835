package org.hlscosim.golden.diagnose;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.hlscosim.golden.check.Cell;
import org.hlscosim.golden.check.Trials;
import org.hlscosim.golden.typed.Inputs;
import org.hlscosim.model.Design;
import org.hlscosim.model.Operand;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.stimulus.Dice;
import org.jspecify.annotations.Nullable;

/** What the rules work from: the evidence, and small failing calls to experiment with. */
final class Inquiry {
    private static final int MOST_SEQUENCES = 12;
    private static final int MOST_CALLS = 160;
    private static final int CALLS_AFTER_FAILURE = 16;
    private static final long MOST_BYTES = 16 << 10;
    private static final long MOST_BYTES_ALONE = 256 << 10;
    private static final int MOST_OPERANDS = 8;
    private static final int GROSS_LSBS = 16;

    private final Evidence evidence;
    private final Trials trials;
    private final Set<String> modes;
    private final Probes failing;
    private final Probes random;
    private final Probes calm;
    private final Dice dice = new Dice(0, 0);
    private @Nullable List<Operand> operands;
    private @Nullable Evidence onZeros;

    /** Without {@code experiments}, the expected side knows only the calls that it recorded. */
    Inquiry(Evidence evidence, Trials trials, boolean experiments) {
        this.evidence = evidence;
        this.trials = trials;
        modes = experiments ? Modes.of(trials.design(), evidence) : Set.of();
        failing = Probes.of(trials, experiments ? choose(evidence, trials.design()) : List.of(), modes);
        random = failing.edited(this::anyValue);
        calm = calmed(random);
    }

    /** Drops a quarter of each number's bits, or more where most results would still saturate. */
    private static Probes calmed(Probes random) {
        List<Probes> steps = IntStream.rangeClosed(2, 5)
                .mapToObj(eighths ->
                        random.edited(Edit.each((format, code) -> code.shiftRight(format.width() * eighths / 8))))
                .toList();
        return steps.stream()
                .filter(step -> {
                    List<Cell> results = step.run()
                            .numbers()
                            .filter(cell -> !cell.expected().equals(cell.before()))
                            .toList();
                    return 3
                                    * results.stream()
                                            .filter(cell -> cell.isLimit(cell.expected()))
                                            .count()
                            <= 2L * results.size();
                })
                .findFirst()
                .orElse(steps.get(0));
    }

    /** Other calls to experiment with. */
    Probes probes(List<List<Case>> sequences) {
        return Probes.of(trials, sequences, modes);
    }

    /** The first failing sequences and those with the worst errors, in turn, as far as they are small. */
    private static List<List<Case>> choose(Evidence evidence, Design design) {
        List<List<Sample>> failed = evidence.sequences().stream()
                .filter(samples -> samples.stream().anyMatch(Sample::fails)
                        && Inputs.weight(design, samples.get(0).call()) <= MOST_BYTES_ALONE)
                .toList();
        List<List<Sample>> apart = failed.stream()
                .filter(samples -> hasOperandsApart(design, samples.get(0).call()))
                .toList();
        List<List<Sample>> first = apart.isEmpty() ? failed : apart;
        double[] errors = first.stream()
                .mapToDouble(samples -> new Evidence(List.of(samples)).worst())
                .toArray();
        List<Integer> worst = IntStream.range(0, first.size())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -errors[i]))
                .toList();
        List<List<Case>> chosen = new ArrayList<>();
        long bytes = 0;
        int calls = 0;
        for (int i : IntStream.range(0, first.size())
                .flatMap(i -> IntStream.of(i, worst.get(i)))
                .distinct()
                .toArray()) {
            long passed =
                    first.get(i).stream().takeWhile(sample -> !sample.fails()).count();
            List<Case> cases = first.get(i).stream()
                    .limit(passed + CALLS_AFTER_FAILURE)
                    .map(Sample::call)
                    .toList();
            long size = weight(design, cases);
            if (chosen.size() < MOST_SEQUENCES && calls < MOST_CALLS && bytes + size <= MOST_BYTES) {
                chosen.add(cases);
                bytes += size;
                calls += cases.size();
            }
        }
        return !chosen.isEmpty() || first.isEmpty()
                ? chosen
                : List.of(first.stream()
                        .map(samples -> samples.stream().map(Sample::call).toList())
                        .min(Comparator.comparingLong(cases -> weight(design, cases)))
                        .orElseThrow());
    }

    private static long weight(Design design, List<Case> cases) {
        return cases.stream().mapToLong(call -> Inputs.weight(design, call)).sum();
    }

    /** Where two numbers share a place, neither can be changed alone. */
    private static boolean hasOperandsApart(Design design, Case call) {
        Set<List<Object>> taken = new HashSet<>();
        return design.elements().stream()
                .flatMap(elements -> elements.operands(call).stream())
                .allMatch(operand ->
                        operand.places().stream().allMatch(place -> taken.add(List.of(operand.port(), place))));
    }

    /** An edit that gives any value of an ap type, or a moderate float. */
    BigInteger anyValue(Operand operand, int index, Inputs values) {
        ScalarType type = operand.type();
        return type.isFloat()
                ? type.floatBits(Math.scalb((double) (dice.bits() >> 40), -22))
                : dice.between(type.min(), type.max());
    }

    Evidence evidence() {
        return evidence;
    }

    Trials trials() {
        return trials;
    }

    boolean canExperiment() {
        return failing.operands().findAny().isPresent();
    }

    Probes failing() {
        return failing;
    }

    /** The failing calls with random data in place of their own. */
    Probes random() {
        return random;
    }

    /** The same with data small enough that few results saturate. */
    Probes calm() {
        return calm;
    }

    /** Failing calls, and the same with random data, both large and small. */
    Probes varied() {
        return failing.plus(random).plus(calm);
    }

    /** One of each operand that matters to the expected side's results. */
    List<Operand> operands() {
        if (operands == null) {
            List<BigInteger> usual = resultsOf(calm);
            Set<String> seen = new HashSet<>();
            operands = failing.operands()
                    .filter(operand -> seen.add(operand.path()))
                    .limit(2L * MOST_OPERANDS)
                    .filter(operand -> !resultsOf(calm.edited(((Edit) this::anyValue).on(like(operand))))
                            .equals(usual))
                    .limit(MOST_OPERANDS)
                    .toList();
        }
        return operands;
    }

    /** What the expected side stores, other than zeros. */
    static List<BigInteger> resultsOf(Probes probes) {
        return probes.run()
                .numbers()
                .filter(cell -> !cell.expected().equals(cell.before())
                        && cell.expected().signum() != 0)
                .map(Cell::expected)
                .toList();
    }

    /** The same operand in any call. */
    static Predicate<Operand> like(Operand operand) {
        return other -> other.path().equals(operand.path());
    }

    /** The failing calls with every operand zero. */
    Evidence onZeros() {
        if (onZeros == null) {
            onZeros =
                    failing.edited((operand, index, values) -> BigInteger.ZERO).run();
        }
        return onZeros;
    }

    /** The last places by which a value may be off. */
    double tolerance() {
        return trials.comparison().toleranceLsbs();
    }

    /** The least error that no rounding of a result could pass for. */
    double grossError() {
        return Math.max(
                2, Math.min(GROSS_LSBS * Math.max(1, tolerance()), Math.scalb(1.0, evidence.narrowestWidth() - 2)));
    }

    /**
     * Whether the checked side, given {@code calls}, gives what the expected side gives for {@code others}, within
     * {@code slack} last places, though it fails when both are given the same. Series that are never
     * wrong are left out, since a fault in one part of a result leaves the others alone.
     */
    boolean behavesAs(Probes calls, Probes others, double slack) {
        Evidence crossed = calls.runAgainst(others);
        Predicate<Cell> counts = cell -> evidence.wrongSeries().contains(cell.series());
        return crossed.numbers()
                                .filter(counts.and(cell -> Evidence.isTelling(cell, cell.expected())))
                                .map(Cell::expected)
                                .distinct()
                                .count()
                        >= 4
                && crossed.wrong().stream().filter(counts).allMatch(cell -> Math.abs(cell.error()) <= slack)
                && calls.run().worst() >= Math.max(grossError(), 8 * slack);
    }

    /** Says what {@link #behavesAs} found. */
    String asExpectedWith(String change) {
        return "The kernel gives the values of " + evidence.nameWrongSeries() + " that are expected with " + change;
    }

    /** Whether the wrong values are integers that do not shrink with the data: counts, indices or codes. */
    boolean isAboutCounts() {
        Edit tiny = Edit.each((format, code) -> code.shiftRight(Math.max(1, format.width() - 2)));
        Set<String> series = evidence.wrongSeries();
        return evidence.wrong().stream()
                        .allMatch(cell -> cell.isNumber()
                                && !cell.isFloat()
                                && cell.type().storage().integer())
                && spread(random.edited(tiny).run(), series) > 0.75 * spread(random.run(), series);
    }

    private static double spread(Evidence evidence, Set<String> series) {
        DoubleSummaryStatistics values = evidence.numbers()
                .filter(cell ->
                        series.contains(cell.series()) && !cell.expected().equals(cell.before()))
                .mapToDouble(Cell::want)
                .summaryStatistics();
        return values.getCount() == 0 ? 0 : values.getMax() - values.getMin();
    }
}
