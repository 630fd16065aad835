package org.hlscosim.golden.diagnose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.fixedpoint.Overflow;
import org.hlscosim.fixedpoint.Quantization;
import org.hlscosim.model.Design;
import org.hlscosim.model.InnerType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Call;
import org.hlscosim.model.run.Cause;
import org.hlscosim.model.run.Golden;
import org.hlscosim.model.run.Outcome;

/** Tries the golden with one type of its datapath changed. A match, bit for bit in every call, names the very change. */
final class RetypedGoldens {
    private static final int MOST_INTEGER_BITS_CHANGED = 24;
    private static final int MOST_FRACTION_BITS_CHANGED = 12;
    private static final int MOST_PLACES_MOVED = 4;

    private record Suspect(Cause cause, InnerType type, FixedFormat format, String change) {}

    private final Signature signature;
    private final List<Suspect> suspects = new ArrayList<>();

    private RetypedGoldens(Design design) {
        this.signature = design.signature();
        design.innerTypes().forEach(this::suspect);
    }

    /** Nothing if no change matches, or changes of different causes do. */
    static Optional<Diagnosis> explain(Design design, Evidence evidence) {
        RetypedGoldens goldens = new RetypedGoldens(design);
        List<Sample> smallestFirst = Stream.concat(
                        evidence.failing().stream()
                                .sorted(Comparator.comparingLong(
                                        sample -> sample.call().sizeInBytes()))
                                .limit(1),
                        evidence.samples().stream())
                .toList();
        List<Suspect> matches = goldens.suspects.stream()
                .filter(suspect -> goldens.matches(suspect, smallestFirst))
                .toList();
        if (matches.stream().map(Suspect::cause).distinct().count() != 1) {
            return Optional.empty();
        }
        Suspect first = matches.get(0);
        String changes = matches.stream()
                .filter(suspect -> suspect.type().equals(first.type()))
                .limit(3)
                .map(Suspect::change)
                .collect(Collectors.joining(" or "));
        return Optional.of(new Diagnosis(
                first.cause(),
                evidence.allWrong() + " match, bit for bit, if " + first.type().role() + " has " + changes
                        + "; the golden's is " + first.type().format()));
    }

    private void suspect(InnerType type) {
        FixedFormat format = type.format();
        for (Quantization mode : Quantization.values()) {
            add(Cause.ROUNDING, type, mode.name(), format.signed(), 0, 0, mode, format.overflow());
        }
        for (Overflow mode : List.of(Overflow.AP_WRAP, Overflow.AP_SAT, Overflow.AP_SAT_SYM, Overflow.AP_SAT_ZERO)) {
            add(Cause.OVERFLOW, type, mode.name(), format.signed(), 0, 0, format.quantization(), mode);
        }
        add(
                Cause.SIGN,
                type,
                format.signed() ? "no sign" : "a sign",
                !format.signed(),
                0,
                0,
                format.quantization(),
                format.overflow());
        for (int bits = 1; bits <= MOST_INTEGER_BITS_CHANGED; bits++) {
            for (int change : new int[] {-bits, bits}) {
                if (!type.inMemory()) {
                    resize(Cause.OVERFLOW, type, bits(change, "integer"), change, 0);
                }
                if (!type.inMemory() && bits <= MOST_FRACTION_BITS_CHANGED) {
                    resize(Cause.ROUNDING, type, bits(change, "fraction"), 0, change);
                }
                if (type.inMemory() && bits <= MOST_PLACES_MOVED) {
                    resize(Cause.BINARY_POINT, type, bits(change, "integer") + " in the same width", change, -change);
                }
            }
        }
    }

    private static String bits(int change, String sort) {
        return Math.abs(change) + " " + sort + (Math.abs(change) == 1 ? " bit " : " bits ")
                + (change < 0 ? "fewer" : "more");
    }

    private void resize(Cause cause, InnerType type, String change, int integerBits, int fractionBits) {
        FixedFormat format = type.format();
        add(cause, type, change, format.signed(), integerBits, fractionBits, format.quantization(), format.overflow());
    }

    private void add(
            Cause cause,
            InnerType type,
            String change,
            boolean signed,
            int integerBits,
            int fractionBits,
            Quantization quantization,
            Overflow overflow) {
        int width = type.format().width() + integerBits + fractionBits;
        if (width > 0 && width <= FixedFormat.MAX_WIDTH && (signed || overflow != Overflow.AP_WRAP_SM)) {
            FixedFormat other = new FixedFormat(
                    false, signed, width, type.format().integerBits() + integerBits, quantization, overflow, 0);
            suspects.add(new Suspect(cause, type, other, change));
        }
    }

    private boolean matches(Suspect suspect, List<Sample> samples) {
        Golden golden = suspect.type().goldenWith().apply(suspect.format());
        return samples.stream()
                .allMatch(sample -> Call.run(golden, signature, sample.call()) instanceof Outcome.Completed retyped
                        && sample.trial().actual() instanceof Outcome.Completed actual
                        && retyped.hasValuesOf(actual));
    }
}
