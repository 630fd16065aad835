package org.hlscosim.model.run;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.PortLayout;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.jspecify.annotations.Nullable;

/** The ports of a call as elements of their C++ types, for the golden of a user's own kernel. */
public final class TypedPorts {
    private final Signature signature;
    private final Call call;
    private final List<MemoryImage> memories;
    private final Map<String, Element> scalars = new HashMap<>();

    TypedPorts(Signature signature, Call call, List<MemoryImage> memories) {
        this.signature = signature;
        this.call = call;
        this.memories = memories;
    }

    /** A parameter that is no array or stream, or {@code "return"}. Assigning one passed by reference sets its result. */
    public Element scalar(String name) {
        return scalars.computeIfAbsent(name, this::newScalar);
    }

    /** The elements in an array or behind a pointer, or those that a stream holds now. */
    public int size(String port) {
        return signature.streams().has(port)
                ? call.stream(port).size()
                : memory(port).words();
    }

    /** An element of an array or behind a pointer. The elements of {@code T x[R][C]} are numbered {@code r * C + c}. */
    public Element at(String port, int index) {
        MemoryImage image = memory(port);
        return new Element(elementType(port), image, Objects.checkIndex(index, image.words()));
    }

    /** Takes the oldest element of a stream. An empty one makes the call illegal. */
    public Element read(String stream) {
        ScalarType type = elementType(stream);
        return holding(
                type, call.stream(stream).read(FixedFormat.apUint(type.bits())).bits());
    }

    /** A new element of a stream's type, with every bit zero. */
    public Element blank(String stream) {
        return holding(elementType(stream), BigInteger.ZERO);
    }

    /** Appends a copy of an element to a stream. */
    public void write(String stream, Element element) {
        ScalarType type = elementType(stream);
        call.stream(stream)
                .write(FixedFormat.apUint(type.bits())
                        .fromBits(blank(stream).setAll(element).bits()));
    }

    /** The bits of a result that the golden has touched, or that keeps its argument's value; otherwise null. */
    @Nullable
    BigInteger resultOf(Port.Result port) {
        return scalars.containsKey(port.name()) || signature.arguments().has(port.name())
                ? scalar(port.name()).bits()
                : null;
    }

    private Element newScalar(String name) {
        if (!signature.arguments().has(name) && signature.results().has(name)) {
            return holding(signature.results().named(name).type(), BigInteger.ZERO);
        }
        int position = signature.arguments().positionOf(name);
        return holding(
                signature.arguments().get(position).type(), call.arguments().code(position));
    }

    private static Element holding(ScalarType type, BigInteger code) {
        MemoryImage image = MemoryImage.zeros(type.bits(), 1);
        image.setWideBits(0, 0, type.bits(), code);
        return new Element(type, image, 0);
    }

    private MemoryImage memory(String port) {
        return memories.get(signature.memories().positionOf(port));
    }

    private ScalarType elementType(String port) {
        PortLayout layout = signature.layouts().get(port);
        if (layout != null) {
            return layout.element();
        }
        int bits = signature.memories().has(port)
                ? signature.memories().named(port).wordBits()
                : signature.streams().named(port).wordBits();
        return ScalarType.of(FixedFormat.apUint(bits));
    }
}
