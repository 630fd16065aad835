package org.hlscosim.cosim.rtl;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.PortLayout;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Outcome;

/** A call as a worker sees it: one image for each argument, result, memory and stream, in that order. */
record Slots(Signature signature) {
    List<Port> ports() {
        List<Port> ports = new ArrayList<>(signature.arguments());
        ports.addAll(signature.results());
        ports.addAll(signature.memories());
        ports.addAll(signature.streams());
        return ports;
    }

    /** The numbers in one word of a port; none if the kernel does not say. */
    List<Leaf> leaves(Port port) {
        if (port instanceof Port.Argument argument) {
            return argument.type().leaves();
        }
        if (port instanceof Port.Result result) {
            return result.type().leaves();
        }
        PortLayout layout = signature.layouts().get(port.name());
        return layout == null ? List.of() : layout.element().leaves();
    }

    /** A result that is also an argument keeps that value unless the kernel writes it. */
    List<MemoryImage> of(Case call) {
        List<MemoryImage> slots = new ArrayList<>();
        for (int i = 0; i < signature.arguments().size(); i++) {
            slots.add(scalar(signature.arguments().get(i), call.arguments().code(i)));
        }
        for (Port.Result result : signature.results()) {
            slots.add(
                    signature.arguments().has(result.name())
                            ? slots.get(signature.arguments().positionOf(result.name()))
                            : scalar(result, BigInteger.ZERO));
        }
        slots.addAll(call.memories());
        slots.addAll(call.streams());
        return slots;
    }

    Outcome outcome(List<MemoryImage> slots) {
        int memories = signature.arguments().size() + signature.results().size();
        int streams = memories + signature.memories().size();
        List<BigInteger> results = slots.subList(signature.arguments().size(), memories).stream()
                .map(result -> result.word(0))
                .toList();
        return new Outcome.Completed(
                slots.subList(memories, streams), slots.subList(streams, slots.size()), results, Map.of());
    }

    private static MemoryImage scalar(Port port, BigInteger code) {
        MemoryImage image = MemoryImage.zeros(port.wordBits(), 1);
        image.setWideBits(0, 0, port.wordBits(), code);
        return image;
    }
}
