package org.hlscosim.golden.diagnose;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hlscosim.golden.check.Cell;
import org.hlscosim.golden.typed.Inputs;
import org.hlscosim.model.Design;
import org.hlscosim.model.Operand;
import org.hlscosim.model.run.Cause;

/** Errors that stay small whatever the size of the data. A slightly wrong factor gives small ones too, but they grow. */
final class RoundingRules {
    private static final int MOST_LSBS = 256;
    private static final int FLOAT_ULPS = 4;
    /** Beside a larger input, any error would pass for noise. */
    private static final double LARGEST_TERM = 1 << 12;

    private static final int ENOUGH_VALUES = 20;
    private static final int QUIETER_BITS = 3;
    private static final int LARGE_LSBS = 8;

    /** Below this share of random values, only ties can be rounded differently. */
    private static final double RARE = 0.05;

    private RoundingRules() {}

    static Optional<Diagnosis> lastPlace(Inquiry inquiry) {
        Evidence evidence = inquiry.evidence();
        if (evidence.wrong().stream().allMatch(Cell::isFloat)) {
            return Diagnosis.when(
                    evidence.worst() > 0
                            && evidence.failing().stream().allMatch(sample -> isWithinFloatNoise(inquiry, sample)),
                    Cause.ROUNDING,
                    evidence.allWrong()
                            + " are off by a few ULP of their call's largest result or term, as when a sum is reordered or fused");
        }
        boolean holds = evidence.isAllFixedPoint()
                && evidence.narrowestWidth() > 2
                && worstWrapped(evidence) <= (inquiry.tolerance() < 1 ? 1 : inquiry.tolerance() + 1)
                && !isAnOffset(evidence)
                && (inquiry.canExperiment() ? actsLikeRounding(inquiry) : isOffInLargeValues(evidence));
        return holds
                ? Optional.of(new Diagnosis(
                        Cause.ROUNDING,
                        evidence.allWrong() + " are off by "
                                + (inquiry.tolerance() < 1 ? "at most 1 LSB" : "at most 1 LSB beyond the tolerance")
                                + RoundingModes.describe(inquiry)))
                : Optional.empty();
    }

    static Optional<Diagnosis> lostPrecision(Inquiry inquiry) {
        Evidence evidence = inquiry.evidence();
        if (!evidence.isAllFixedPoint() || !inquiry.canExperiment()) {
            return Optional.empty();
        }
        double worst = worstWrapped(evidence);
        return Diagnosis.when(
                worst <= Math.min(MOST_LSBS, Math.scalb(1.0, evidence.narrowestWidth() - 2))
                        && (worst <= 2 || shareWrong(inquiry.varied().run()) > RARE)
                        && actsLikeRounding(inquiry),
                Cause.ROUNDING,
                evidence.allWrong() + " are within " + (long) Math.ceil(worst)
                        + " LSB, however large the data. An inner value has "
                        + "too few fraction bits, or is rounded where it should not be");
    }

    /** A sum that cancels keeps the rounding errors of its terms. */
    private static boolean isWithinFloatNoise(Inquiry inquiry, Sample sample) {
        Design design = inquiry.trials().design();
        List<Cell> floats = sample.cells().stream().filter(Cell::isFloat).toList();
        Inputs inputs = new Inputs(design.signature(), sample.call());
        // Without experiments, nothing may be known of the arguments' ranges.
        List<Operand> operands = inquiry.canExperiment()
                ? Inputs.operandsOf(design, sample.call())
                : Inputs.dataOf(design, sample.call());
        DoubleStream terms = operands.stream()
                .filter(operand -> operand.type().isFloat())
                .flatMapToDouble(operand -> IntStream.range(0, operand.places().size())
                        .mapToDouble(i -> Math.abs(operand.type().realOf(inputs.get(operand, i)))))
                .filter(size -> size <= LARGEST_TERM)
                .map(size -> Math.max(size, size * size));
        double largest = DoubleStream.concat(terms, floats.stream().mapToDouble(cell -> Math.abs(cell.want())))
                .filter(Double::isFinite)
                .max()
                .orElse(0);
        double ulps = FLOAT_ULPS
                * Math.sqrt(operands.stream()
                        .mapToInt(operand -> operand.places().size())
                        .max()
                        .orElse(1));
        return floats.stream()
                .filter(Cell::wrong)
                .allMatch(cell -> Math.abs(cell.got() - cell.want())
                        <= ulps * (cell.width() == Float.SIZE ? Math.ulp((float) largest) : Math.ulp(largest)));
    }

    /** Rounding up the largest value of a type that wraps gives the smallest. If most errors are such, they are overflows. */
    private static double worstWrapped(Evidence evidence) {
        boolean limitsAreRare = 4
                        * evidence.wrong().stream()
                                .filter(cell -> cell.isLimit(cell.expected()))
                                .count()
                < evidence.wrong().size();
        return evidence.wrong().stream()
                .mapToDouble(cell -> Math.abs(
                        cell.isLimit(cell.expected()) && !limitsAreRare
                                ? cell.error()
                                : Math.IEEEremainder(cell.error(), Math.scalb(1.0, cell.width()))))
                .max()
                .orElse(0);
    }

    /** One error in nearly every value is a wrong constant, however small. */
    static Optional<Diagnosis> offset(Inquiry inquiry) {
        Evidence evidence = inquiry.evidence();
        double error = evidence.wrong().get(0).error();
        return Diagnosis.when(
                evidence.isAllFixedPoint()
                        && evidence.wrong().stream().allMatch(cell -> cell.error() == error)
                        && isAnOffset(evidence),
                Cause.UNKNOWN,
                evidence.allWrong() + " are " + (long) Math.abs(error) + " LSB too " + (error > 0 ? "high" : "low")
                        + ", as with a wrong constant");
    }

    /** No two modes of rounding differ on nearly every value of a place. */
    private static boolean isAnOffset(Evidence evidence) {
        Map<List<Object>, List<Cell>> places = evidence.numbers()
                .filter(RoundingRules::isFree)
                .collect(Collectors.groupingBy(cell -> List.of(cell.series(), cell.word())));
        return places.values().stream()
                .anyMatch(cells -> cells.stream().map(Cell::expected).distinct().count() >= ENOUGH_VALUES
                        && cells.stream().filter(Cell::wrong).count() > 0.95 * cells.size());
    }

    private static boolean actsLikeRounding(Inquiry inquiry) {
        return isExactOnZeros(inquiry)
                && !inquiry.isAboutCounts()
                && (!growsWithTheData(inquiry) || isCuredByCoarseData(inquiry));
    }

    /** Almost any fault is off by 1 LSB in a result of a few LSB. */
    private static boolean isOffInLargeValues(Evidence evidence) {
        return evidence.wrong().stream()
                .anyMatch(cell -> Math.abs(cell.want()) >= LARGE_LSBS && !cell.isLimit(cell.expected()));
    }

    /** There is nothing to round in a result of zero, though there may be in one that constants make. */
    private static boolean isExactOnZeros(Inquiry inquiry) {
        Evidence zeros = inquiry.onZeros();
        return zeros.worst() <= 1 + inquiry.tolerance()
                && zeros.failing().stream()
                        .allMatch(sample -> sample.cells().stream()
                                .anyMatch(cell -> cell.expected().signum() != 0));
    }

    private static boolean growsWithTheData(Inquiry inquiry) {
        Probes random = inquiry.random().plus(inquiry.random().edited(inquiry::anyValue));
        for (int bits = 0; bits <= 2 * QUIETER_BITS; bits++) {
            Evidence loud = random.edited(Edit.smaller(bits)).run();
            if (loud.numbers().filter(RoundingRules::isFree).count()
                    >= Math.max(1, loud.numbers().count() / 3)) {
                Evidence quiet =
                        random.edited(Edit.smaller(bits + QUIETER_BITS)).run();
                boolean tiesOnly = shareWrong(loud) <= RARE && loud.worst() <= 2 + inquiry.tolerance();
                return !tiesOnly && meanError(quiet) < meanError(loud) / 3;
            }
        }
        return inquiry.evidence().worst() > 1 + inquiry.tolerance();
    }

    /** An operand that loses its low bits is harmless when they are zero. */
    private static boolean isCuredByCoarseData(Inquiry inquiry) {
        Edit coarse =
                Edit.each((format, code) -> code.shiftRight(format.width() / 2).shiftLeft(format.width() / 2));
        return inquiry.varied()
                .edited(coarse)
                .run()
                .isCleanIn(inquiry.evidence().wrongSeries());
    }

    /** Whether a value was computed, and not clipped to a limit or to zero on both sides. */
    static boolean isFree(Cell cell) {
        return cell.wrong()
                || !(cell.isLimit(cell.expected())
                        || cell.expected().signum() == 0
                        || cell.expected().equals(cell.before()));
    }

    static double shareWrong(Evidence evidence) {
        return evidence.numbers()
                .filter(RoundingRules::isFree)
                .mapToInt(cell -> cell.wrong() ? 1 : 0)
                .average()
                .orElse(0);
    }

    private static double meanError(Evidence evidence) {
        return evidence.numbers()
                .filter(RoundingRules::isFree)
                .mapToDouble(cell -> cell.wrong() ? Math.abs(cell.error()) : 0)
                .average()
                .orElse(0);
    }
}
