package org.hlscosim.golden.sweep;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.golden.batch.CaseSource;
import org.hlscosim.golden.typed.TypedOutput;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.real.InputCasts;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;

/** What a reference made of some real-valued calls: which numbers are results, and their values. */
public final class ReferenceRun {
    private final List<PortValues> calls;
    private final Set<Integer> outputs;
    private final List<Integer> leafCounts;
    private final List<Place> places = new ArrayList<>();
    private final double[] exact;
    private final Set<String> resultTypes = new TreeSet<>();

    /** The words of one leaf that a call wrote, in a port that it left with {@code length} words. */
    private record Place(int call, int port, int leaf, int length, BitSet words) {}

    /** What a build made of the calls. */
    public record Score(Accuracy accuracy, long inputClips, long portBits) {}

    /**
     * Runs the calls. One on which the reference's own assert fails is illegal, and counts for nothing.
     *
     * @param outputs the positions of the memories whose contents before a call are no input
     */
    public ReferenceRun(Implementation reference, Signature signature, List<PortValues> calls, Set<Integer> outputs) {
        this.calls = calls;
        this.outputs = outputs;
        leafCounts = leafCounts(signature);
        List<Case> cases = calls.stream()
                .map(call -> call.toCase(signature, outputs, new InputCasts()))
                .toList();
        List<Outcome> outcomes = runAll(reference, cases, "the reference");
        // A result may happen to equal what its place held, but not that and something else too.
        List<Case> others =
                cases.stream().map(call -> withOtherOutputs(call, signature)).toList();
        List<Outcome> otherOutcomes = outputs.isEmpty() ? outcomes : runAll(reference, others, "the reference");
        List<TypedOutput> ports = TypedOutput.allOf(signature);
        DoubleStream.Builder results = DoubleStream.builder();
        for (int call = 0; call < cases.size(); call++) {
            for (int port = 0; port < ports.size() && outcomes.get(call) instanceof Outcome.Completed done; port++) {
                TypedOutput output = ports.get(port);
                MemoryImage after = output.after(done);
                for (int i = 0; i < output.type().leaves().size(); i++) {
                    Leaf leaf = output.type().leaves().get(i);
                    BitSet words = written(output, leaf, cases.get(call), done);
                    if (outputs.contains(port) && otherOutcomes.get(call) instanceof Outcome.Completed other) {
                        words.or(written(output, leaf, others.get(call), other));
                    }
                    if (!words.isEmpty()) {
                        places.add(new Place(call, port, i, after.words(), words));
                        words.stream().forEach(word -> results.add(leaf.realIn(after, word)));
                        resultTypes.add(leaf.type().spelling());
                    }
                }
            }
        }
        exact = results.build().toArray();
        if (exact.length == 0) {
            throw new BadInputException("the reference gave no result; on the first call it "
                    + outcomes.get(0).describe());
        }
        Accuracy.requireMeasurable(exact);
    }

    private Case withOtherOutputs(Case call, Signature signature) {
        List<MemoryImage> memories = new ArrayList<>(call.memories());
        for (int port : outputs) {
            MemoryImage image = memories.get(port).copy();
            for (Leaf leaf : TypedOutput.allOf(signature).get(port).type().leaves()) {
                for (int word = 0; word < image.words(); word++) {
                    leaf.store(image, word, leaf.bitsIn(image, word).flipBit(0));
                }
            }
            memories.set(port, image);
        }
        return new Case(call.name(), call.arguments(), memories, call.streams(), call.continues(), null);
    }

    private static List<Integer> leafCounts(Signature signature) {
        List<Integer> counts = new ArrayList<>(List.of(
                signature.arguments().size(),
                signature.memories().size(),
                signature.streams().size()));
        signature.arguments().forEach(port -> counts.add(port.type().leaves().size()));
        TypedOutput.allOf(signature)
                .forEach(port -> counts.add(port.type().leaves().size()));
        return counts;
    }

    /** Refuses a reference whose arguments are not the kernel's, number for number. */
    public static void requireAlike(Signature kernel, Signature reference) {
        if (!leafCounts(kernel).equals(leafCounts(reference))) {
            throw new BadInputException(
                    "the signatures differ; give --reference a top with the kernel's arguments, in any number types");
        }
    }

    /** The words in which a call changed a leaf, or put it. What is left in an input stream is no result. */
    private static BitSet written(TypedOutput output, Leaf leaf, Case given, Outcome.Completed outcome) {
        MemoryImage before = output.before(given);
        MemoryImage after = output.after(outcome);
        boolean counts = !leaf.sideChannel() && !(output.port() instanceof Port.Stream && before.words() > 0);
        BitSet words = new BitSet();
        for (int word = 0; counts && word < after.words(); word++) {
            words.set(word, word >= before.words() || !leaf.bitsIn(before, word).equals(leaf.bitsIn(after, word)));
        }
        return words;
    }

    /** Runs the cases in batches, which never end inside a run of calls that share statics. */
    private static List<Outcome> runAll(Implementation side, List<Case> cases, String who) {
        List<Outcome> outcomes = new ArrayList<>();
        while (outcomes.size() < cases.size()) {
            int end = outcomes.size();
            for (long bytes = 0;
                    end < cases.size()
                            && (bytes < CaseSource.BATCH_BYTES || cases.get(end).continues());
                    end++) {
                bytes += cases.get(end).sizeInBytes() + Long.SIZE;
            }
            for (Outcome outcome : side.run(cases.subList(outcomes.size(), end))) {
                if (outcome instanceof Outcome.Stopped) {
                    throw new BadInputException(who + " " + outcome.describe());
                }
                outcomes.add(outcome);
            }
        }
        return outcomes;
    }

    public int results() {
        return exact.length;
    }

    /** The types in which the reference gave its results. */
    public Set<String> resultTypes() {
        return resultTypes;
    }

    /** A digest of the inputs and the results. */
    public int digest() {
        int digest = Arrays.hashCode(exact);
        for (PortValues call : calls) {
            for (List<double[]> port : call.ports()) {
                digest = 31 * digest + Arrays.deepHashCode(port.toArray());
            }
        }
        return digest;
    }

    /**
     * Gives a build the same calls.
     *
     * @throws BadInputException if it fails on one, or its ports are not the reference's
     */
    public Score score(Implementation kernel, Signature signature) {
        if (!leafCounts(signature).equals(leafCounts)) {
            throw new BadInputException("its ports hold other numbers than the reference's");
        }
        InputCasts inputs = new InputCasts();
        List<Case> cases = calls.stream()
                .map(call -> call.toCase(signature, outputs, inputs))
                .toList();
        List<Outcome> outcomes = runAll(kernel, cases, "the kernel");
        List<TypedOutput> ports = TypedOutput.allOf(signature);
        DoubleStream.Builder results = DoubleStream.builder();
        for (Place place : places) {
            TypedOutput output = ports.get(place.port);
            if (!(outcomes.get(place.call) instanceof Outcome.Completed completed)) {
                throw new BadInputException(
                        "the kernel " + outcomes.get(place.call).describe());
            }
            MemoryImage after = output.after(completed);
            if (after.words() != place.length) {
                throw new BadInputException("the kernel leaves " + after.words() + " elements in "
                        + output.port().name() + ", but the reference " + place.length);
            }
            Leaf leaf = output.type().leaves().get(place.leaf);
            place.words.stream().forEach(word -> results.add(leaf.realIn(after, word)));
        }
        return new Score(
                Accuracy.of(results.build().toArray(), exact), inputs.clipped(), portBits(signature, cases, outcomes));
    }

    /** The bits of every argument, and of each memory, stream and result at its longest. */
    private static long portBits(Signature signature, List<Case> cases, List<Outcome> outcomes) {
        long bits = signature.arguments().stream()
                .filter(port -> !signature.results().has(port.name()))
                .mapToLong(port -> port.type().bits())
                .sum();
        for (TypedOutput port : TypedOutput.allOf(signature)) {
            long words = 0;
            for (int call = 0; call < cases.size(); call++) {
                int after = outcomes.get(call) instanceof Outcome.Completed completed
                        ? port.after(completed).words()
                        : 0;
                words = Math.max(
                        words, Math.max(after, port.before(cases.get(call)).words()));
            }
            bits += words * port.type().bits();
        }
        return bits;
    }
}
