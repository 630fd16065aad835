package org.hlscosim.golden.diagnose;

import java.math.BigInteger;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.hlscosim.golden.check.Cell;
import org.hlscosim.model.run.Cause;

/** Results that were never stored, and stores where there should be none. */
final class WriteRules {
    private WriteRules() {}

    static Optional<Diagnosis> missing(Inquiry inquiry) {
        Evidence evidence = inquiry.evidence();
        return Diagnosis.when(
                isLeftAlone(evidence, Cell::actual)
                        && evidence.failing().stream()
                                .map(sample -> sample.trial().difference())
                                .noneMatch(difference -> difference != null && difference.cause() == Cause.STRAY_WRITE),
                Cause.MISSING_WRITE,
                evidence.allWrong() + " are what the place held before the call, so the kernel never stored them");
    }

    static Optional<Diagnosis> stray(Inquiry inquiry) {
        Evidence evidence = inquiry.evidence();
        return Diagnosis.when(
                isLeftAlone(evidence, Cell::expected) && !isEverWritten(evidence),
                Cause.STRAY_WRITE,
                "Every result is right. " + evidence.allWrong() + " lie in places that the call must leave alone");
    }

    /** An old value of zero, or at a limit, could as well have been computed. */
    private static boolean isLeftAlone(Evidence evidence, Function<Cell, BigInteger> side) {
        return evidence.wrong().stream().allMatch(cell -> side.apply(cell).equals(cell.before()))
                && evidence.wrong().stream().anyMatch(cell -> Evidence.isTelling(cell, side.apply(cell)));
    }

    /** A kernel that works in place may rightly store what was there, on some data. */
    private static boolean isEverWritten(Evidence evidence) {
        Set<List<Object>> strays = new HashSet<>();
        Set<List<Object>> written = new HashSet<>();
        for (Sample sample : evidence.samples()) {
            String arguments = sample.call().arguments().toString();
            for (Cell cell : sample.cells()) {
                if (cell.wrong() || !cell.expected().equals(cell.before())) {
                    (cell.wrong() ? strays : written).add(List.of(arguments, cell.series(), cell.word()));
                }
            }
        }
        return !Collections.disjoint(strays, written);
    }
}
