package org.hlscosim.golden.diagnose;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hlscosim.golden.check.Cell;
import org.hlscosim.model.Operand;
import org.hlscosim.model.run.Cause;

/** Results or operands that are a power of two too large or too small. */
final class ScaleRules {
    private static final int MOST_PLACES = 24;
    private static final int MOST_OPERAND_PLACES = 8;
    private static final int ENOUGH_VALUES = 4;

    private ScaleRules() {}

    static Optional<Diagnosis> scaledResult(Inquiry inquiry) {
        Evidence evidence = inquiry.evidence();
        if (!evidence.isAllFixedPoint() || !evidence.hasFewWrongSeries()) {
            return Optional.empty();
        }
        Set<String> series = evidence.wrongSeries();
        List<Cell> cells = evidence.failing().stream()
                .flatMap(sample -> series.stream().flatMap(name -> sample.series(name).stream()))
                .filter(cell -> cell.wrong() || !cell.expected().equals(cell.before()))
                .toList();
        return places(MOST_PLACES)
                .filter(places -> isScaled(cells, places, inquiry.tolerance()))
                .findFirst()
                .map(places -> new Diagnosis(
                        Cause.BINARY_POINT, evidence.allWrong() + " are the expected ones " + factor(places)));
    }

    private static boolean isScaled(List<Cell> cells, int places, double tolerance) {
        double factor = Math.scalb(1.0, Math.abs(places));
        double slack = factor * (1 + (places < 0 ? tolerance : 0)) + tolerance;
        Set<BigInteger> witnesses = new HashSet<>();
        for (Cell cell : cells) {
            double large = places > 0 ? cell.got() : cell.want();
            double scaled = factor * (places > 0 ? cell.want() : cell.got());
            boolean saturated = cell.isLimit(places > 0 ? cell.actual() : cell.expected())
                    && (large > 0 ? scaled >= large - slack : scaled <= large + slack);
            if (!saturated && Math.abs(Math.IEEEremainder(large - scaled, Math.scalb(1.0, cell.width()))) > slack) {
                return false;
            }
            if (!saturated && Math.abs(large - scaled) <= slack && Math.abs(scaled) >= 3 * slack) {
                witnesses.add(cell.expected());
            }
        }
        return witnesses.size() >= ENOUGH_VALUES;
    }

    static Optional<Diagnosis> scaledOperand(Inquiry inquiry) {
        Probes moderate = inquiry.random().edited(Edit.smaller(2)).plus(inquiry.calm());
        for (Operand operand : inquiry.operands()) {
            Predicate<Operand> chosen = Inquiry.like(operand);
            Optional<Integer> found = places(
                            operand.type().isFloat()
                                    ? 0
                                    : Math.min(
                                            MOST_OPERAND_PLACES, operand.type().bits() - 3))
                    .filter(places -> isScaled(inquiry, moderate, chosen, places)
                            && isScaled(inquiry, inquiry.varied(), chosen, places))
                    .findFirst();
            if (found.isPresent()) {
                return found.map(places -> new Diagnosis(
                        Cause.BINARY_POINT, inquiry.asExpectedWith(operand.path() + " " + factor(places))));
            }
        }
        return Optional.empty();
    }

    private static boolean isScaled(Inquiry inquiry, Probes calls, Predicate<Operand> chosen, int places) {
        Probes small = calls.edited(Edit.smaller(Math.abs(places)).on(chosen));
        Probes large = small.edited(
                Edit.each((format, code) -> code.shiftLeft(Math.abs(places))).on(chosen));
        return places > 0 ? inquiry.behavesAs(small, large, 0) : inquiry.behavesAs(large, small, 0);
    }

    private static Stream<Integer> places(int most) {
        return IntStream.rangeClosed(1, most).boxed().flatMap(places -> Stream.of(places, -places));
    }

    private static String factor(int places) {
        return (places > 0 ? "times " : "divided by ") + (1L << Math.abs(places));
    }
}
