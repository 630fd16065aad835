package org.hlscosim.golden.diagnose;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.hlscosim.model.run.Cause;

/** Tries each explanation of wrong values, the most exacting first. */
final class Rules {
    private static final List<Function<Inquiry, Optional<Diagnosis>>> IN_ORDER = List.of(
            Rules::sideChannels,
            WriteRules::missing,
            WriteRules::stray,
            OverflowRules::atTheLimits,
            RoundingRules::lastPlace,
            SignRules::notExtended,
            SignRules::inverted,
            SignRules::negatedResult,
            MisplacedResults::withinValues,
            ScaleRules::scaledResult,
            MisplacedResults::explain,
            MovedBits::explain,
            SignRules::negatedOperand,
            ScaleRules::scaledOperand,
            RearrangedOperands::explain,
            SignRules::signedness,
            OverflowRules::largeValuesOnly,
            OverflowRules::wrapsAtAWidth,
            RoundingRules::offset,
            RoundingRules::lostPrecision,
            SignRules::mixedSignsOnly,
            WrongReads::explain,
            Weights::rearranged);

    private Rules() {}

    /** The cause that explains every wrong value, or else {@code unknown}. */
    static Diagnosis explain(Inquiry inquiry) {
        for (Function<Inquiry, Optional<Diagnosis>> rule : IN_ORDER) {
            Optional<Diagnosis> diagnosis = rule.apply(inquiry);
            if (diagnosis.isPresent()) {
                return diagnosis.get();
            }
        }
        Evidence evidence = inquiry.evidence();
        return new Diagnosis(
                Cause.UNKNOWN,
                "No one cause explains all the wrong values (" + evidence.count() + ")"
                        + (evidence.isAllFixedPoint() && evidence.worst() < Long.MAX_VALUE
                                ? "; the worst is off by " + (long) Math.ceil(evidence.worst()) + " LSB"
                                : ""));
    }

    private static Optional<Diagnosis> sideChannels(Inquiry inquiry) {
        Evidence evidence = inquiry.evidence();
        return Diagnosis.when(
                evidence.wrong().stream().allMatch(cell -> cell.site().sideChannel()),
                Cause.STREAM,
                evidence.allWrong() + " are side channels, " + evidence.nameWrongSeries() + "; the data is right");
    }
}
