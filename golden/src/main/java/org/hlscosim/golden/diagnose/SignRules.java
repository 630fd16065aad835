package org.hlscosim.golden.diagnose;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.golden.check.Cell;
import org.hlscosim.model.Operand;
import org.hlscosim.model.run.Cause;

/** Results or operands that are negated, and types that are signed where they should not be, or the reverse. */
final class SignRules {
    private static final int ENOUGH_VALUES = 4;

    /** An iteration that is run the other way rounds differently. */
    private static final int ASYMMETRY_LSBS = 4;

    private SignRules() {}

    static Optional<Diagnosis> negatedResult(Inquiry inquiry) {
        Evidence evidence = inquiry.evidence();
        double slack = 2 + inquiry.tolerance();
        boolean holds = evidence.wrong().stream().allMatch(cell -> isNegated(cell, slack))
                && evidence.wrong().stream()
                                .filter(cell -> Evidence.isTelling(cell, cell.expected())
                                        && (cell.isFloat() || Math.abs(cell.want()) > 2 * slack))
                                .map(Cell::expected)
                                .distinct()
                                .count()
                        >= ENOUGH_VALUES;
        return Diagnosis.when(
                holds,
                Cause.SIGN,
                evidence.allWrong() + " are the expected ones negated, in " + evidence.nameWrongSeries());
    }

    /** Flipping every bit comes within 1 LSB of negating, but is no matter of sign. */
    static Optional<Diagnosis> inverted(Inquiry inquiry) {
        Evidence evidence = inquiry.evidence();
        return Diagnosis.when(
                evidence.isAllFixedPoint()
                        && evidence.wrong().stream().allMatch(SignRules::isInverted)
                        && evidence.wrong().stream()
                                        .map(Cell::expected)
                                        .distinct()
                                        .count()
                                >= ENOUGH_VALUES,
                Cause.UNKNOWN,
                evidence.allWrong() + " are the expected ones with every bit inverted");
    }

    private static boolean isInverted(Cell cell) {
        return cell.type().storage().fromBits(cell.expected().not()).raw().equals(cell.actual());
    }

    private static boolean isNegated(Cell cell, double slack) {
        if (cell.isFloat()) {
            return cell.expected().flipBit(cell.width() - 1).equals(cell.actual());
        }
        return cell.isNumber()
                && Math.abs(Math.IEEEremainder(cell.got() + cell.want(), Math.scalb(1.0, cell.width()))) <= slack;
    }

    /** The bits that follow a negative number in its word should be ones, and are zeros. */
    static Optional<Diagnosis> notExtended(Inquiry inquiry) {
        Evidence evidence = inquiry.evidence();
        return Diagnosis.when(
                evidence.failing().stream()
                        .map(Sample::cells)
                        .allMatch(cells -> IntStream.range(0, cells.size())
                                .filter(i -> cells.get(i).wrong())
                                .allMatch(i -> i > 0 && isMissingExtension(cells.get(i - 1), cells.get(i)))),
                Cause.SIGN,
                evidence.allWrong() + " are the bits above a negative result, whose sign is not extended");
    }

    private static boolean isMissingExtension(Cell number, Cell above) {
        return number.expected().signum() < 0
                && !above.isNumber()
                && !above.series().isEmpty()
                && above.actual().signum() == 0
                && above.expected().bitCount() == above.width();
    }

    static Optional<Diagnosis> negatedOperand(Inquiry inquiry) {
        Probes calls = inquiry.varied()
                .edited(Edit.each((format, code) -> code.max(format.maxRaw().negate())));
        Edit negate = (operand, index, values) -> operand.type().isFloat()
                ? values.get(operand, index).flipBit(operand.type().bits() - 1)
                : values.get(operand, index).negate();
        double slack = Math.min(
                ASYMMETRY_LSBS + inquiry.tolerance(),
                Math.floor(inquiry.evidence().worst() / 256));
        return inquiry.operands().stream()
                .filter(operand -> inquiry.behavesAs(calls, calls.edited(negate.on(Inquiry.like(operand))), slack))
                .findFirst()
                .map(operand -> new Diagnosis(Cause.SIGN, inquiry.asExpectedWith(operand.path() + " negated")));
    }

    /** A misread sign bit gives gross errors on the smallest data, and none on data without that bit. */
    static Optional<Diagnosis> signedness(Inquiry inquiry) {
        Evidence evidence = inquiry.evidence();
        if (!evidence.isAllFixedPoint() || !inquiry.canExperiment()) {
            return Optional.empty();
        }
        for (Operand operand : inquiry.operands()) {
            if (isTopBitMisread(inquiry, Inquiry.like(operand))) {
                return Optional.of(new Diagnosis(
                        Cause.SIGN,
                        "The kernel reads " + operand.path() + " as "
                                + (operand.type().storage().signed()
                                        ? "unsigned: every value is right unless it is negative"
                                        : "signed: every value is right unless its top bit is set")));
            }
        }
        Evidence tiny = inquiry.varied()
                .edited(Edit.each((format, code) -> code.shiftRight(format.width() / 2)))
                .run();
        boolean negativesOnly = evidence.wrong().stream()
                        .allMatch(cell -> cell.expected().signum() <= 0)
                && evidence.wrong().stream()
                        .anyMatch(cell ->
                                cell.actual().signum() > 0 || cell.expected().signum() < 0)
                && evidence.numbers()
                        .noneMatch(cell -> !cell.wrong()
                                && evidence.wrongSeries().contains(cell.series())
                                && cell.want() < -1 - inquiry.tolerance()
                                && !cell.expected().equals(cell.before()))
                && evidence.wrong().stream().allMatch(cell -> cell.actual().signum() >= 0);
        // A zero may be a negative result that was rectified, but only if negative inputs make it.
        boolean hasNegatives =
                evidence.wrong().stream().anyMatch(cell -> cell.expected().signum() < 0);
        if (negativesOnly
                && tiny.worst() >= inquiry.grossError()
                && (hasNegatives || isCleanWithoutTopBits(inquiry, operand -> true))) {
            return Optional.of(new Diagnosis(
                    Cause.SIGN,
                    evidence.allWrong() + " come from negative results, as if an inner type were unsigned"));
        }
        return Diagnosis.when(
                isTopBitMisread(inquiry, operand -> true),
                Cause.SIGN,
                "Every value is right until an input is negative, and then even the smallest gives a gross error, as if a type were unsigned");
    }

    /** An unsigned comparison picks the wrong value, so its errors are only as large as the data. */
    static Optional<Diagnosis> mixedSignsOnly(Inquiry inquiry) {
        Predicate<Operand> signed = operand -> operand.type().storage().signed();
        if (!inquiry.evidence().isAllFixedPoint()
                || !isCleanWithoutTopBits(inquiry, signed)
                || !inquiry.random()
                        .edited(Edit.each((format, code) -> code.min(code.not()))
                                .on(signed))
                        .run()
                        .isCleanIn(inquiry.evidence().wrongSeries())) {
            return Optional.empty();
        }
        Evidence small = inquiry.random()
                .edited(Edit.each((format, code) -> code.shiftRight(format.width() / 2)))
                .run();
        return Diagnosis.when(
                inquiry.random().run().worst() >= inquiry.grossError()
                        && small.worst() > 1 + inquiry.tolerance()
                        && 3 * small.failing().size() >= small.sequences().size(),
                Cause.SIGN,
                "Every value is right while the inputs all have one sign, as if they were compared as unsigned");
    }

    private static boolean isCleanWithoutTopBits(Inquiry inquiry, Predicate<Operand> chosen) {
        Edit clearTop =
                Edit.each((format, code) -> format.signed() ? code.max(code.not()) : code.clearBit(format.width() - 1));
        return inquiry.onZeros().isClean()
                && inquiry.varied()
                        .edited(clearTop.on(chosen))
                        .run()
                        .isCleanIn(inquiry.evidence().wrongSeries());
    }

    private static boolean isTopBitMisread(Inquiry inquiry, Predicate<Operand> chosen) {
        Edit topAlone = (operand, index, values) -> {
            FixedFormat format = operand.type().storage();
            BigInteger code = values.get(operand, index);
            if (!chosen.test(operand)) {
                return operand.type().isFloat() ? code : code.shiftRight(format.width() / 4);
            }
            boolean top = code.testBit(format.width() - 1) && (format.signed() || index == 0);
            return !top
                    ? BigInteger.ZERO
                    : format.signed() ? BigInteger.ONE.negate() : BigInteger.ONE.shiftLeft(format.width() - 1);
        };
        return isCleanWithoutTopBits(inquiry, chosen)
                && inquiry.varied().edited(topAlone).run().worst() >= inquiry.grossError();
    }
}
