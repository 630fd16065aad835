package org.hlscosim.golden.sweep;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.fixedpoint.FixedArray;
import org.hlscosim.golden.typed.TypedOutput;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.real.InputCasts;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.run.Case;

/**
 * One call of a user's kernel as real numbers, which can be given to any build whose ports match leaf for leaf.
 *
 * @param ports for each argument, memory and stream in turn, the numbers of each of its leaves
 */
public record PortValues(List<List<double[]>> ports, boolean continues) {
    /** The names and word types of a signature's arguments, memories and streams, in that order. */
    static Map<String, ScalarType> inputsOf(Signature signature) {
        Map<String, ScalarType> types = new LinkedHashMap<>();
        signature.arguments().forEach(port -> types.put(port.name(), port.type()));
        TypedOutput.allOf(signature).forEach(port -> {
            if (!(port.port() instanceof Port.Result)) {
                types.put(port.port().name(), port.type());
            }
        });
        return types;
    }

    static PortValues of(Signature signature, Case call) {
        List<List<double[]>> ports = new ArrayList<>();
        for (int i = 0; i < signature.arguments().size(); i++) {
            ScalarType type = signature.arguments().get(i).type();
            ports.add(numbersIn(TypedOutput.word(type, call.arguments().code(i)), type));
        }
        for (TypedOutput port : TypedOutput.allOf(signature)) {
            if (!(port.port() instanceof Port.Result)) {
                ports.add(numbersIn(port.before(call), port.type()));
            }
        }
        return new PortValues(ports, call.continues());
    }

    private static List<double[]> numbersIn(MemoryImage image, ScalarType type) {
        List<double[]> leaves = new ArrayList<>();
        for (Leaf leaf : type.leaves()) {
            double[] numbers = new double[image.words()];
            Arrays.setAll(numbers, word -> leaf.realIn(image, word));
            leaves.add(numbers);
        }
        return leaves;
    }

    /** The call in the types of a signature. Memories at the positions in {@code outputs} bypass {@code casts}. */
    Case toCase(Signature signature, Set<Integer> outputs, InputCasts casts) {
        int arguments = signature.arguments().size();
        List<MemoryImage> images = new ArrayList<>();
        for (ScalarType type : inputsOf(signature).values()) {
            int port = images.size();
            images.add(image(ports.get(port), type, outputs.contains(port - arguments) ? new InputCasts() : casts));
        }
        int streamsFrom = arguments + signature.memories().size();
        List<Value> values = images.stream()
                .limit(arguments)
                .<Value>map(word -> new Value.Bits(word.word(0)))
                .toList();
        return new Case(
                "sweep",
                new Arguments(signature.arguments(), values),
                images.subList(arguments, streamsFrom),
                images.subList(streamsFrom, images.size()),
                continues,
                null);
    }

    private static MemoryImage image(List<double[]> leaves, ScalarType type, InputCasts casts) {
        MemoryImage image = MemoryImage.zeros(type.bits(), leaves.get(0).length);
        for (int i = 0; i < leaves.size(); i++) {
            Leaf leaf = type.leaves().get(i);
            double[] numbers = leaves.get(i);
            FixedArray fixed = leaf.type().isFloat()
                    ? null
                    : casts.cast(numbers, leaf.type().storage());
            for (int word = 0; word < numbers.length; word++) {
                leaf.store(
                        image,
                        word,
                        fixed == null
                                ? leaf.type().floatBits(numbers[word])
                                : fixed.get(word).raw());
            }
        }
        return image;
    }
}
