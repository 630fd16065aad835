package org.hlscosim.golden.diagnose;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.golden.check.Cell;
import org.hlscosim.model.Operand;
import org.hlscosim.model.run.Cause;

/** Errors that only large values have, and that set in at once. Those of a wrong factor fade away with the data. */
final class OverflowRules {
    private static final int MOST_HALVINGS = 64;
    private static final int ENOUGH_RIGHT_VALUES = 20;
    private static final int ENOUGH_RUNS = 4;

    private OverflowRules() {}

    static Optional<Diagnosis> atTheLimits(Inquiry inquiry) {
        Evidence evidence = inquiry.evidence();
        if (!evidence.isAllFixedPoint()) {
            return Optional.empty();
        }
        if (evidence.wrong().stream()
                .allMatch(
                        cell -> cell.isLimit(cell.expected()) && cell.expected().equals(cell.actual()))) {
            return Optional.of(new Diagnosis(
                    Cause.OVERFLOW,
                    evidence.allWrong() + " are saturated: the reference's value lies outside the port's range"));
        }
        // Feedback carries an error on into values that are not saturated.
        boolean spreads =
                evidence.worst() < inquiry.grossError() && evidence.firstWrong().size() >= ENOUGH_RUNS;
        List<Cell> origins = spreads ? evidence.firstWrong() : evidence.wrong();
        Set<BigInteger> limits = origins.stream().map(Cell::expected).collect(Collectors.toSet());
        boolean offByOne = evidence.narrowestWidth() > 2
                && origins.stream().allMatch(OverflowRules::isOneFromTheLimit)
                && origins.size() > 2 * limits.size()
                && evidence.numbers().anyMatch(cell -> Evidence.isTelling(cell, cell.expected()));
        return Diagnosis.when(
                offByOne,
                Cause.OVERFLOW,
                evidence.allWrong() + " are saturated"
                        + (evidence.wrong().stream().allMatch(OverflowRules::isOneFromTheLimit)
                                ? ""
                                : " or follow one that is")
                        + ", but the two sides' limits are 1 LSB apart, as those of AP_SAT and AP_SAT_SYM are");
    }

    private static boolean isOneFromTheLimit(Cell cell) {
        return Math.abs(cell.error()) <= 1 && (cell.isLimit(cell.expected()) || cell.isLimit(cell.actual()));
    }

    /** A count or a sum that outgrows its type, however small the data that it is made of. */
    static Optional<Diagnosis> wrapsAtAWidth(Inquiry inquiry) {
        Evidence evidence = inquiry.evidence();
        if (!evidence.isAllFixedPoint()) {
            return Optional.empty();
        }
        List<Cell> cells = evidence.numbers()
                .filter(cell -> evidence.wrongSeries().contains(cell.series()))
                .filter(cell -> cell.wrong() || !cell.expected().equals(cell.before()))
                .toList();
        long right = cells.stream()
                .filter(cell -> !cell.wrong())
                .map(Cell::expected)
                .distinct()
                .count();
        boolean signed = cells.stream().anyMatch(cell -> cell.expected().signum() < 0);
        int width =
                cells.stream().mapToInt(cell -> cell.actual().bitLength()).max().orElse(0) + (signed ? 1 : 0);
        return Diagnosis.when(
                width > 2
                        && right >= Math.min(ENOUGH_RIGHT_VALUES, Math.scalb(1.0, width))
                        && cells.stream().allMatch(cell -> isWrapped(cell, signed, width)),
                Cause.OVERFLOW,
                evidence.allWrong() + " are the expected ones wrapped to " + width + " bits");
    }

    private static boolean isWrapped(Cell cell, boolean signed, int width) {
        FixedFormat format = signed ? FixedFormat.apInt(width) : FixedFormat.apUint(width);
        return format.fromBits(cell.expected()).raw().equals(cell.actual());
    }

    static Optional<Diagnosis> largeValuesOnly(Inquiry inquiry) {
        Evidence evidence = inquiry.evidence();
        if (!evidence.isAllFixedPoint() || evidence.worst() < inquiry.grossError()) {
            return Optional.empty();
        }
        Optional<String> mark = mark(inquiry);
        if (!inquiry.canExperiment()) {
            return mark.filter(any -> isRightOnSmallValues(evidence))
                    .map(text -> new Diagnosis(Cause.OVERFLOW, evidence.allWrong() + text));
        }
        List<Evidence> halved = halveUntilClean(inquiry.varied(), operand -> true);
        Evidence last = halved.get(halved.size() - 1);
        boolean holds = last.isCleanIn(evidence.wrongSeries())
                && hasDataLeft(inquiry, halved.size())
                && !fades(inquiry, halved)
                && IntStream.of(1, 3, MOST_HALVINGS)
                        .allMatch(more -> inquiry.varied()
                                .edited(Edit.smaller(halved.size() + more))
                                .run()
                                .isClean())
                && (mark.isPresent() || isNoSpecialCase(inquiry));
        return Diagnosis.when(
                holds,
                Cause.OVERFLOW,
                evidence.allWrong() + mark.orElse(" come from large inputs, so an inner type has too few integer bits")
                        + ". With the inputs divided by " + BigInteger.ONE.shiftLeft(halved.size())
                        + ", every value is right");
    }

    /** What wrapping or saturating leaves to be seen in each wrong value, as the end of a sentence. */
    private static Optional<String> mark(Inquiry inquiry) {
        Evidence evidence = inquiry.evidence();
        List<Cell> wrong = evidence.wrong();
        boolean rectified = evidence.numbers()
                .noneMatch(
                        cell -> cell.expected().signum() < 0 && !cell.expected().equals(cell.before()));
        BiPredicate<Cell, BigInteger> clipped = (cell, code) -> cell.isLimit(code) || (rectified && code.signum() == 0);
        if (wrong.stream().allMatch(cell -> cell.isLimit(cell.expected()))) {
            return Optional.of(
                    wrong.stream().allMatch(cell -> cell.actual().signum() == 0)
                            ? " should be saturated, but are zero, as with AP_SAT_ZERO"
                            : " should be saturated, but the kernel wraps, in its result or in a narrow accumulator");
        }
        if (wrong.stream().allMatch(cell -> cell.isLimit(cell.actual()))) {
            return Optional.of(" are saturated, where the expected side wraps or has room");
        }
        List<Cell> free = wrong.stream()
                .filter(cell -> !clipped.test(cell, cell.expected()) && !clipped.test(cell, cell.actual()))
                .toList();
        double slack = 1 + inquiry.tolerance();
        double least =
                free.stream().mapToDouble(cell -> Math.abs(cell.error())).min().orElse(0);
        double period = Math.scalb(1.0, Math.getExponent(least + slack));
        if (free.isEmpty()
                || (period >= inquiry.grossError()
                        && free.stream()
                                .allMatch(cell -> Math.abs(Math.IEEEremainder(cell.error(), period)) <= slack))) {
            return Optional.of(
                    (free.isEmpty() ? " are" : " are off by multiples of 2^" + Math.getExponent(period) + " LSB, or")
                            + " clipped on one side: an inner value, such as a narrow accumulator, wraps");
        }
        return Optional.empty();
    }

    private static boolean isRightOnSmallValues(Evidence evidence) {
        List<Cell> right = evidence.numbers()
                .filter(cell -> !cell.wrong() && Evidence.isTelling(cell, cell.expected()))
                .toList();
        return right.size() >= ENOUGH_RIGHT_VALUES
                && evidence.wrong().stream()
                        .allMatch(cell -> Math.abs(cell.want()) >= Math.scalb(1.0, cell.width() - 3));
    }

    /** What the calls give with the chosen operands halved once, twice and so on, up to the first clean result. */
    private static List<Evidence> halveUntilClean(Probes probes, Predicate<Operand> chosen) {
        int width = probes.operands()
                .mapToInt(operand -> operand.type().bits())
                .max()
                .orElse(1);
        List<Evidence> halved = new ArrayList<>();
        do {
            halved.add(probes.edited(Edit.smaller(halved.size() + 1).on(chosen)).run());
        } while (halved.size() < Math.min(width, MOST_HALVINGS)
                && !halved.get(halved.size() - 1).wrong().isEmpty());
        return halved;
    }

    /** Many a fault ends when nothing is left of the inputs but their signs. */
    private static boolean hasDataLeft(Inquiry inquiry, int halvings) {
        Edit signs = Edit.each((format, code) -> code.shiftRight(format.width()));
        return !Inquiry.resultsOf(inquiry.varied().edited(Edit.smaller(halvings + 1)))
                .equals(Inquiry.resultsOf(inquiry.varied().edited(signs)));
    }

    private static boolean fades(Inquiry inquiry, List<Evidence> halved) {
        return halved.stream()
                        .filter(step -> step.worst() > 0 && step.worst() < inquiry.grossError())
                        .count()
                > 1;
    }

    /**
     * Errors of no telling shape might also come from a branch that only some values take, such as a limit or a
     * quadrant. Then they end at the next value, or fade with the other operands, or the results never get small.
     */
    private static boolean isNoSpecialCase(Inquiry inquiry) {
        Edit nudge = Edit.each(
                (format, code) -> code.subtract(BigInteger.valueOf(code.bitLength() > 3 ? 3L * code.signum() : 0)));
        if (inquiry.varied().edited(nudge).run().worst() < inquiry.grossError()) {
            return false;
        }
        List<Operand> operands = inquiry.operands();
        if (operands.size() > 1) {
            return operands.stream()
                    .noneMatch(kept -> fades(
                            inquiry,
                            halveUntilClean(inquiry.varied(), Inquiry.like(kept).negate())));
        }
        return 4 * peak(inquiry.onZeros()) < peak(inquiry.evidence());
    }

    static double peak(Evidence evidence) {
        return evidence.numbers()
                .mapToDouble(cell -> Math.abs(cell.want()))
                .max()
                .orElse(0);
    }
}
