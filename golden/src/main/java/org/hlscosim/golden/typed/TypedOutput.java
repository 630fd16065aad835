package org.hlscosim.golden.typed;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.PortLayout;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Outcome;
import org.jspecify.annotations.Nullable;

/**
 * A memory, a stream or a scalar result, each seen as an image of typed words.
 *
 * @param position among the ports of its own sort
 */
public record TypedOutput(Port port, int position, PortLayout layout) {
    /** The memories, then the streams, then the results. */
    public static List<TypedOutput> allOf(Signature signature) {
        List<TypedOutput> outputs = new ArrayList<>();
        for (List<? extends Port> ports : List.of(signature.memories(), signature.streams(), signature.results())) {
            for (int i = 0; i < ports.size(); i++) {
                outputs.add(new TypedOutput(ports.get(i), i, layoutOf(signature, ports.get(i))));
            }
        }
        return outputs;
    }

    /** The outcome with these images, which are in the order of {@link #allOf}. */
    public static Outcome.Completed outcome(
            Signature signature, List<MemoryImage> images, Outcome.@Nullable Unquantized unquantized) {
        int memories = signature.memories().size();
        int ports = memories + signature.streams().size();
        List<BigInteger> results = images.subList(ports, images.size()).stream()
                .map(image -> image.word(0))
                .toList();
        return new Outcome.Completed(
                images.subList(0, memories), images.subList(memories, ports), results, Map.of(), unquantized);
    }

    /** An image of one word. */
    public static MemoryImage word(ScalarType type, BigInteger code) {
        MemoryImage image = MemoryImage.zeros(type.bits(), 1);
        image.setWideBits(0, 0, type.bits(), code);
        return image;
    }

    private static PortLayout layoutOf(Signature signature, Port port) {
        if (port instanceof Port.Result result) {
            return new PortLayout(result.type(), List.of());
        }
        int bits = port instanceof Port.Memory memory ? memory.wordBits() : ((Port.Stream) port).wordBits();
        return signature
                .layouts()
                .getOrDefault(port.name(), new PortLayout(ScalarType.of(FixedFormat.apUint(bits)), List.of()));
    }

    public ScalarType type() {
        return layout.element();
    }

    /** A word's name, as in {@code y[3]} or {@code return}. */
    public String nameOf(int word) {
        return port instanceof Port.Result ? port.name() : port.name() + layout.subscripts(word);
    }

    /** What it held before the call. A result that is no argument held nothing. */
    public MemoryImage before(Case call) {
        if (!(port instanceof Port.Result)) {
            return (port instanceof Port.Memory ? call.memories() : call.streams()).get(position);
        }
        return call.arguments().ports().has(port.name())
                ? word(type(), call.arguments().code(call.arguments().ports().positionOf(port.name())))
                : MemoryImage.zeros(type().bits(), 0);
    }

    public MemoryImage after(Outcome.Completed outcome) {
        if (port instanceof Port.Result) {
            return word(type(), outcome.results().get(position));
        }
        return (port instanceof Port.Memory ? outcome.memories() : outcome.streams()).get(position);
    }
}
