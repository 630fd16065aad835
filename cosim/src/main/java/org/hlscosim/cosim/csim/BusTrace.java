package org.hlscosim.cosim.csim;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import org.hlscosim.axi.BusTraffic;
import org.hlscosim.model.Design;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Call;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Cause;
import org.hlscosim.model.run.Golden;
import org.hlscosim.model.run.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * The loads and stores that C++ made to its memories. They give bus counts if the build allows. Otherwise
 * the words touched and written are held against the golden's.
 */
final class BusTrace {

    private final Signature signature;
    private final Tracing tracing;
    private final @Nullable Design golden;
    private final List<Extent> extents = new ArrayList<>();
    private boolean comparedWords;

    /** The accesses of one call to one memory, in one direction. */
    private record Accesses(long count, BitSet words) {
        static Accesses read(ByteBuffer wire, int depth) {
            long count = wire.getLong();
            long[] units = new long[(depth + Long.SIZE - 1) / Long.SIZE];
            for (int i = 0; i < units.length; i++) {
                units[i] = wire.getLong();
            }
            return new Accesses(count, BitSet.valueOf(units));
        }
    }

    /** The lowest and highest word that any call has touched. */
    private static final class Extent {
        private int lowest = Integer.MAX_VALUE;
        private int highest = -1;

        synchronized void include(BitSet words) {
            if (!words.isEmpty()) {
                lowest = Math.min(lowest, words.nextSetBit(0));
                highest = Math.max(highest, words.length() - 1);
            }
        }

        synchronized int depth() {
            return highest + 1;
        }

        synchronized String describe() {
            return highest < 0 ? " not at all" : "[" + lowest + ".." + highest + "] needs depth=" + depth();
        }
    }

    /** {@code golden} is the design whose ports these are, if it has a golden. */
    BusTrace(Signature signature, Tracing tracing, @Nullable Design golden) {
        this.signature = signature;
        this.tracing = tracing;
        this.golden = golden;
        for (int i = 0; i < signature.memories().size(); i++) {
            extents.add(new Extent());
        }
    }

    /** The outcome with what the trace at the buffer's position adds to it. */
    Outcome apply(Case given, Outcome.Completed outcome, ByteBuffer wire) {
        if (tracing == Tracing.NONE) {
            return outcome;
        }
        Map<String, BusTraffic> counts = new HashMap<>();
        Map<String, Words> uncounted = new LinkedHashMap<>();
        for (int i = 0; i < signature.memories().size(); i++) {
            Port.Memory port = signature.memories().get(i);
            Accesses reads = Accesses.read(wire, given.memories().get(i).words());
            Accesses writes = Accesses.read(wire, given.memories().get(i).words());
            extents.get(i).include(reads.words());
            extents.get(i).include(writes.words());
            if (port.countsTraffic() && tracing == Tracing.COUNTS) {
                counts.put(port.name(), new BusTraffic(reads.count(), writes.count()));
            } else if (port.countsTraffic() && tracing != Tracing.BOUNDS) {
                uncounted.put(port.name(), new Words(reads.words(), writes.words()));
            }
        }
        Outcome.Completed counted =
                new Outcome.Completed(outcome.memories(), outcome.streams(), outcome.results(), counts);
        return uncounted.isEmpty() || golden == null || given.continues()
                ? counted
                : compareWords(golden, given, counted, uncounted);
    }

    /** A wrong value says more than a wrong address, so an outcome that has one is left to the comparison. */
    private Outcome compareWords(Design design, Case given, Outcome.Completed outcome, Map<String, Words> touched) {
        Map<String, Words> wanted = new HashMap<>();
        Golden model = design.newGolden();
        Outcome expected = Call.run(
                call -> {
                    touched.keySet().forEach(name -> wanted.put(name, Words.requestedOn(call.bus(name))));
                    model.run(call);
                },
                signature,
                given);
        if (!(expected instanceof Outcome.Completed right) || !right.memories().equals(outcome.memories())) {
            return outcome;
        }
        noteComparedWords();
        for (Map.Entry<String, Words> port : touched.entrySet()) {
            Optional<String> difference =
                    port.getValue().departureFrom(Objects.requireNonNull(wanted.get(port.getKey())), port.getKey());
            if (difference.isPresent()) {
                return new Outcome.Stopped(
                        Cause.BUS_TRAFFIC, difference.get() + ", unlike the golden, though every value is right");
            }
        }
        return outcome;
    }

    private synchronized void noteComparedWords() {
        comparedWords = true;
    }

    /** For each memory, the words that the calls so far have touched, and the depth that its pragma needs for them. */
    synchronized Optional<String> summary() {
        if (extents.stream().allMatch(extent -> extent.depth() == 0)) {
            return Optional.empty();
        }
        StringJoiner text = new StringJoiner("; ");
        for (int i = 0; i < signature.memories().size(); i++) {
            text.add(signature.memories().get(i).name() + extents.get(i).describe());
        }
        return Optional.of(comparedWords ? text + "; the words touched are the golden's" : text.toString());
    }
}
