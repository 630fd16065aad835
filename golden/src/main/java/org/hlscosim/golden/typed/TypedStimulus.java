package org.hlscosim.golden.typed;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.stimulus.Dice;
import org.hlscosim.model.stimulus.Draft;
import org.hlscosim.model.stimulus.Stimulus;

/**
 * Stimulus from port types and the user's ranges alone.
 *
 * @param plans one for each argument, memory and stream, by name
 */
public record TypedStimulus(Signature signature, Map<String, PortPlan> plans, CallSequences sequences)
        implements Stimulus {
    @Override
    public boolean continues(long index) {
        return sequences.start(index) != index;
    }

    @Override
    public void shape(Draft draft) {
        PortFiller filler = new PortFiller(sequences, draft, modes());
        Map<String, BigInteger> numbers = new HashMap<>();
        signature.arguments().forEach(port -> {
            PortPlan plan = plan(port.name());
            MemoryImage word = MemoryImage.zeros(port.type().bits(), 1);
            filler.fill(plan, word, true);
            draft.code(port.name(), word.word(0));
            noteNumbers(plan, word, numbers);
        });
        long lengthRoll = draft.dice().bits();
        signature
                .memories()
                .forEach(port -> filler.fill(
                        plan(port.name()), draft.memory(port.name(), count(port.name(), numbers, lengthRoll)), false));
        signature
                .streams()
                .forEach(port -> filler.fill(
                        plan(port.name()), draft.stream(port.name(), count(port.name(), numbers, lengthRoll)), false));
        draft.aimAt(filler.aim());
    }

    /** How many arguments and fields may be modes. A kernel's only input is its data. */
    private int modes() {
        int modes = 0;
        int numbers = signature.memories().size() + signature.streams().size();
        for (Port.Argument port : signature.arguments()) {
            for (LeafPlan part : plan(port.name()).leaves()) {
                modes += part.mayBeMode() ? 1 : 0;
                numbers += part.leaf().width() > 1 ? 1 : 0;
            }
        }
        return numbers > 1 ? modes : 0;
    }

    /** Whether this stimulus could have made a case: ranges, lengths and AXI framing all hold. */
    @Override
    public boolean allows(Case call) {
        Map<String, BigInteger> numbers = new HashMap<>();
        boolean legal = call.arguments().inRange();
        for (int i = 0; legal && i < signature.arguments().size(); i++) {
            PortPlan plan = plan(signature.arguments().get(i).name());
            MemoryImage word =
                    MemoryImage.zeros(signature.arguments().get(i).type().bits(), 1);
            word.setWideBits(0, 0, word.wordBits(), call.arguments().code(i));
            legal = allows(plan, word, numbers);
            noteNumbers(plan, word, numbers);
        }
        for (int i = 0; legal && i < signature.memories().size(); i++) {
            legal = allows(
                    plan(signature.memories().get(i).name()), call.memories().get(i), numbers);
        }
        for (int i = 0; legal && i < signature.streams().size(); i++) {
            legal = allows(
                    plan(signature.streams().get(i).name()), call.streams().get(i), numbers);
        }
        return legal;
    }

    @Override
    public Case mended(Case call) {
        Map<String, BigInteger> numbers = new HashMap<>();
        List<Value> values = new ArrayList<>();
        for (int i = 0; i < signature.arguments().size(); i++) {
            Port.Argument port = signature.arguments().get(i);
            MemoryImage word = TypedOutput.word(port.type(), call.arguments().code(i));
            for (LeafPlan part : plan(port.name()).leaves()) {
                if (isData(port.name(), part.leaf())) {
                    part.mend(word, 0);
                }
            }
            noteNumbers(plan(port.name()), word, numbers);
            values.add(port.type()
                    .valueOf(port.type().storage().fromBits(word.word(0)).raw()));
        }
        return new Case(
                call.name(),
                new Arguments(signature.arguments(), values),
                mended(signature.memories(), call.memories(), numbers),
                mended(signature.streams(), call.streams(), numbers),
                call.continues(),
                null);
    }

    private List<MemoryImage> mended(
            List<? extends Port> ports, List<MemoryImage> images, Map<String, BigInteger> numbers) {
        List<MemoryImage> mended = new ArrayList<>();
        for (int i = 0; i < ports.size(); i++) {
            PortPlan plan = plan(ports.get(i).name());
            MemoryImage given = images.get(i);
            long words = plan.extent().nearest(given.words(), name -> Objects.requireNonNull(numbers.get(name)));
            MemoryImage image = Inputs.slice(given, 0, (int) Math.min(given.words(), words));
            for (LeafPlan part : plan.leaves()) {
                for (int word = 0; word < image.words(); word++) {
                    part.mend(image, word);
                }
            }
            mended.add(image);
        }
        return mended;
    }

    /** An integer that the user, or a length that follows it, keeps from being negative is taken for a count or a mode. */
    @Override
    public boolean isData(String argument, Leaf leaf) {
        return plan(argument).leaves().stream()
                .filter(part ->
                        part.leaf().lowBit() == leaf.lowBit() && part.choices().isEmpty())
                .anyMatch(part -> leaf.type().kind() != ScalarType.Kind.INTEGER
                        || part.bound() == null
                        || part.bound().min().signum() < 0);
    }

    private static boolean allows(PortPlan plan, MemoryImage image, Map<String, BigInteger> numbers) {
        boolean legal = plan.extent().allows(image.words(), name -> Objects.requireNonNull(numbers.get(name)));
        for (LeafPlan part : plan.leaves()) {
            for (int word = 0; legal && word < image.words(); word++) {
                legal = part.allows(part.leaf().valueIn(image, word).raw(), word == image.words() - 1);
            }
        }
        return legal;
    }

    private PortPlan plan(String port) {
        return Objects.requireNonNull(plans.get(port), port);
    }

    private long count(String port, Map<String, BigInteger> numbers, long lengthRoll) {
        return plan(port).extent().draw(name -> Objects.requireNonNull(numbers.get(name)), new Dice(lengthRoll, 0));
    }

    private static void noteNumbers(PortPlan plan, MemoryImage word, Map<String, BigInteger> numbers) {
        for (LeafPlan part : plan.leaves()) {
            numbers.put(
                    plan.name() + part.leaf().path(),
                    part.leaf().valueIn(word, 0).raw());
        }
    }
}
