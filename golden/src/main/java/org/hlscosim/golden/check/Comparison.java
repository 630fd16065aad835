package org.hlscosim.golden.check;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hlscosim.axi.BusTraffic;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.ElementMap;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Cause;
import org.hlscosim.model.run.Outcome;
import org.hlscosim.model.run.Outcome.Completed;
import org.hlscosim.model.run.Outcome.Refused;
import org.jspecify.annotations.Nullable;

/** Compares two outcomes of a case, bit for bit. It names a cause only where the evidence leaves no other. */
public final class Comparison {
    private static final int MISMATCHES_LISTED = 8;

    private final Signature signature;
    private final Optional<ElementMap> elements;
    private final Tolerance tolerance;

    public Comparison(Signature signature, Optional<ElementMap> elements) {
        this(signature, elements, 0);
    }

    /** A comparison that lets each number be off by {@code toleranceLsbs} of its last places. */
    public Comparison(Signature signature, Optional<ElementMap> elements, double toleranceLsbs) {
        tolerance = new Tolerance(signature, toleranceLsbs);
        this.signature = signature;
        this.elements = elements;
    }

    /** How {@code actual}, from the side called {@code side}, departs from a completed or refused call; null if not. */
    public @Nullable Difference compare(Case call, Outcome expected, Outcome actual, String side) {
        if (expected instanceof Refused refused) {
            return compareRefusal(refused, actual, side);
        }
        if (actual instanceof Completed completed) {
            return compareOutputs(call, (Completed) expected, completed);
        }
        return incomplete(actual, side);
    }

    /** The last places by which a number may be off. */
    public double toleranceLsbs() {
        return tolerance.lsbs();
    }

    /** The outputs of a call, value by value; none unless both sides completed it. */
    public List<Cell> cells(Trial trial) {
        return trial.expected() instanceof Completed expected && trial.actual() instanceof Completed actual
                ? new Cells(signature, names(trial.call()), tolerance, trial.call(), expected, actual).all()
                : List.of();
    }

    /** A vector needs an outcome, though a replay that only checks never looks at it. */
    Outcome unchanged(Case call) {
        return new Completed(
                call.memories(),
                call.streams(),
                Collections.nCopies(signature.results().size(), BigInteger.ZERO),
                Map.of());
    }

    /** The finding for a legal call that did not run to its end. */
    static Difference incomplete(Outcome actual, String side) {
        Cause cause = actual instanceof Outcome.Stopped stopped
                ? stopped.cause()
                : actual instanceof Outcome.Asserted ? Cause.ASSERT : Cause.UNKNOWN;
        String opening = cause == Cause.BUS_TRAFFIC ? "On the bus, " : "The call should complete, but ";
        // No one repeats a call that timed out, so its place is looked up now.
        String place = cause == Cause.TIMEOUT ? ((Outcome.Stopped) actual).where() : "";
        return new Difference(cause, opening + side + " " + actual.describe() + place);
    }

    private static @Nullable Difference compareRefusal(Refused expected, Outcome actual, String side) {
        if (actual instanceof Outcome.Asserted || (actual instanceof Refused got && got.kind() == expected.kind())) {
            return null;
        }
        return new Difference(
                actual instanceof Refused ? Cause.UNKNOWN : Cause.MISSING_CHECK,
                "The call must be rejected for " + expected.fault() + ", but " + side + " " + actual.describe());
    }

    private @Nullable Difference compareOutputs(Case call, Completed expected, Completed actual) {
        if (tolerance.appliesTo(expected) && sameLengths(expected.streams(), actual.streams())) {
            return tolerance.compare(call, expected, actual);
        }
        if (!expected.hasValuesOf(actual)) {
            return describeValues(call, expected, actual);
        }
        List<Mismatch> counts = new ArrayList<>();
        for (Port.Memory port : signature.memories()) {
            BusTraffic wanted = expected.bus().get(port.name());
            BusTraffic got = actual.bus().get(port.name());
            if (wanted != null && got != null) {
                addCount(counts, port.name(), " read_words", wanted.readWords(), got.readWords());
                addCount(counts, port.name(), " write_words", wanted.writeWords(), got.writeWords());
            }
        }
        return counts.isEmpty()
                ? null
                : new Difference(Cause.BUS_TRAFFIC, "Every value is right, but the words on the bus differ", counts);
    }

    private static boolean sameLengths(List<MemoryImage> expected, List<MemoryImage> actual) {
        for (int i = 0; i < expected.size(); i++) {
            if (expected.get(i).words() != actual.get(i).words()) {
                return false;
            }
        }
        return true;
    }

    private Difference describeValues(Case call, Completed expected, Completed actual) {
        List<Mismatch> mismatches = new ArrayList<>();
        for (int i = 0; i < signature.streams().size(); i++) {
            int wanted = expected.streams().get(i).words();
            int got = actual.streams().get(i).words();
            addCount(mismatches, signature.streams().get(i).name(), " length", wanted, got);
        }
        boolean lengthsDiffer = !mismatches.isEmpty();
        long wrongResults = listResults(expected, actual, mismatches);

        List<ImageComparison> images = images(call, signature.memories(), expected.memories(), actual.memories());
        images.addAll(images(call, signature.streams(), expected.streams(), actual.streams()));
        long wrongWords = 0;
        for (ImageComparison image : images) {
            wrongWords += image.wrongWords();
            image.listInto(mismatches, MISMATCHES_LISTED);
        }

        if (lengthsDiffer) {
            return new Difference(Cause.STREAM, "A stream ends up with the wrong number of words", mismatches);
        }
        if (wrongResults == 0
                && namesElementsOf(call)
                && expected.streams().equals(actual.streams())
                && images.stream().allMatch(ImageComparison::resultsAgree)) {
            String words = count(wrongWords, "word");
            return new Difference(
                    Cause.STRAY_WRITE, "Every result is right, but bits outside them differ in " + words, mismatches);
        }
        String wrong = wrongResults == 0
                ? count(wrongWords, "word")
                : count(wrongResults, "scalar result") + (wrongWords == 0 ? "" : " and " + count(wrongWords, "word"));
        return new Difference(Cause.UNKNOWN, "The sides differ in " + wrong, mismatches);
    }

    private long listResults(Completed expected, Completed actual, List<Mismatch> mismatches) {
        long wrong = 0;
        for (int i = 0; i < signature.results().size(); i++) {
            BigInteger wanted = expected.results().get(i);
            BigInteger got = actual.results().get(i);
            if (!wanted.equals(got)) {
                ScalarType type = signature.results().get(i).type();
                mismatches.add(new Mismatch(
                        signature.results().get(i).name(),
                        type.render(new Value.Bits(wanted)),
                        type.render(new Value.Bits(got))));
                wrong++;
            }
        }
        return wrong;
    }

    private boolean namesElementsOf(Case call) {
        return elements.isPresent() && call.arguments().inRange();
    }

    private ElementMap names(Case call) {
        return namesElementsOf(call) ? elements.orElseThrow() : (given, port, word) -> List.of();
    }

    private List<ImageComparison> images(
            Case call, List<? extends Port> ports, List<MemoryImage> expected, List<MemoryImage> actual) {
        ElementMap names = names(call);
        List<ImageComparison> images = new ArrayList<>();
        for (int i = 0; i < ports.size(); i++) {
            String port = ports.get(i).name();
            images.add(new ImageComparison(
                    port, expected.get(i), actual.get(i), word -> names.fieldsIn(call, port, word)));
        }
        return images;
    }

    private static void addCount(List<Mismatch> mismatches, String port, String what, long wanted, long got) {
        if (wanted != got) {
            mismatches.add(new Mismatch(port + what, Long.toString(wanted), Long.toString(got)));
        }
    }

    private static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
