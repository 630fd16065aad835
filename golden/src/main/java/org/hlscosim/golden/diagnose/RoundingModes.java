package org.hlscosim.golden.diagnose;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.fixedpoint.Overflow;
import org.hlscosim.fixedpoint.Quantization;

/** Names the modes of rounding that errors of one last place fit. */
final class RoundingModes {
    private static final int ENOUGH_ERRORS = 24;

    /** Modes that differ only on ties disagree on at most a quarter of random values, and others on about half. */
    private static final double MORE_THAN_TIES = 0.33;

    private static final List<Quantization> MODES = List.of(Quantization.values());

    /** What can be seen of a disagreement without knowing the value before rounding. */
    private record Pattern(boolean actualIsHigher, boolean negative, boolean lowerIsOdd) {
        static Pattern of(BigInteger expected, BigInteger actual) {
            BigInteger lower = expected.min(actual);
            return new Pattern(actual.compareTo(expected) > 0, lower.signum() < 0, lower.testBit(0));
        }
    }

    private RoundingModes() {}

    /** The end of a sentence about the errors; empty if no mode can be named. */
    static String describe(Inquiry inquiry) {
        Evidence evidence = inquiry.evidence();
        if (evidence.wrong().stream().noneMatch(cell -> Double.isNaN(cell.exact()))) {
            List<Quantization> modes = MODES.stream()
                    .filter(mode -> evidence.wrong().stream()
                            .allMatch(cell -> round(cell.exact(), mode).equals(cell.actual())))
                    .toList();
            return modes.isEmpty() ? "" : ", and are the reference's values rounded by " + spell(modes);
        }
        if (evidence.wrong().size() < ENOUGH_ERRORS || !inquiry.canExperiment() || inquiry.tolerance() > 0) {
            return "";
        }
        Set<Pattern> seen = evidence.wrong().stream()
                .map(cell -> Pattern.of(cell.expected(), cell.actual()))
                .collect(Collectors.toSet());
        boolean negatives = evidence.numbers().anyMatch(cell -> cell.expected().signum() < 0);
        boolean tiesOnly = RoundingRules.shareWrong(
                        inquiry.random().edited(Edit.smaller(2)).run())
                < MORE_THAN_TIES;
        Map<List<Quantization>, List<Quantization>> actualByExpected = new LinkedHashMap<>();
        for (Quantization actual : MODES) {
            List<Quantization> expected = MODES.stream()
                    .filter(mode -> tiesOnly == (isNearest(mode) && isNearest(actual))
                            && patterns(mode, actual, negatives).equals(seen))
                    .toList();
            if (!expected.isEmpty()) {
                actualByExpected
                        .computeIfAbsent(expected, any -> new ArrayList<>())
                        .add(actual);
            }
        }
        StringJoiner text =
                new StringJoiner(", or ", tiesOnly ? ". If only ties differ, that fits " : ". That fits ", "");
        actualByExpected.forEach((expected, actual) ->
                text.add(spell(actual) + " in the kernel where " + spell(expected) + " is expected"));
        return actualByExpected.isEmpty() ? "" : text.toString();
    }

    private static boolean isNearest(Quantization mode) {
        return mode != Quantization.AP_TRN && mode != Quantization.AP_TRN_ZERO;
    }

    private static Set<Pattern> patterns(Quantization expected, Quantization actual, boolean negatives) {
        Set<Pattern> patterns = new HashSet<>();
        for (int quarters = negatives ? -8 : 0; quarters < 8; quarters++) {
            BigInteger wanted = round(quarters / 4.0, expected);
            BigInteger got = round(quarters / 4.0, actual);
            if (!wanted.equals(got)) {
                patterns.add(Pattern.of(wanted, got));
            }
        }
        return patterns;
    }

    private static BigInteger round(double lastPlaces, Quantization mode) {
        return FixedFormat.apFixed(Long.SIZE, Long.SIZE)
                .withModes(mode, Overflow.AP_SAT)
                .valueOf(lastPlaces)
                .raw();
    }

    private static String spell(List<Quantization> modes) {
        return modes.stream().filter(RoundingModes::isNearest).count() == MODES.size() - 2
                ? "rounding to nearest (AP_RND or its kin)"
                : modes.stream().map(Quantization::name).collect(Collectors.joining(" or "));
    }
}
