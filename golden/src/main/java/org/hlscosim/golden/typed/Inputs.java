package org.hlscosim.golden.typed;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.Design;
import org.hlscosim.model.Operand;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.run.Case;

/** A private copy of a case's arguments, memories and streams, in which operands can be read and changed. */
public final class Inputs {
    private final Signature signature;
    private final Case call;
    private final Map<String, MemoryImage> images = new HashMap<>();

    /** The call's arguments must be in range. */
    public Inputs(Signature signature, Case call) {
        this.signature = signature;
        this.call = call;
        for (int i = 0; i < signature.arguments().size(); i++) {
            Port.Argument port = signature.arguments().get(i);
            images.put(
                    port.name(), TypedOutput.word(port.type(), call.arguments().code(i)));
        }
        for (TypedOutput output : TypedOutput.allOf(signature)) {
            if (!(output.port() instanceof Port.Result)) {
                images.put(output.port().name(), output.before(call).copy());
            }
        }
    }

    /** All that a legal call may compute with: the numbers in its typed ports, and those that the kernel points out. */
    public static List<Operand> operandsOf(Design design, Case call) {
        List<Operand> operands = new ArrayList<>(argumentsOf(design, call).keySet());
        operands.addAll(dataOf(design, call));
        return operands;
    }

    /** The operands in a legal call's memories and streams. */
    public static List<Operand> dataOf(Design design, Case call) {
        List<Operand> operands = new ArrayList<>();
        for (TypedOutput output : TypedOutput.allOf(design.signature())) {
            String port = output.port().name();
            if (design.signature().layouts().containsKey(port) && !(output.port() instanceof Port.Result)) {
                int words = output.before(call).words();
                List<Integer> extents = output.layout().innerExtents();
                int columns = extents.isEmpty() ? words : extents.get(extents.size() - 1);
                output.type().leaves().stream()
                        .filter(Inputs::isNumber)
                        .forEach(leaf -> operands.add(operand(port, leaf, columns, words)));
            }
        }
        design.elements().ifPresent(elements -> operands.addAll(elements.operands(call)));
        operands.removeIf(operand -> operand.places().isEmpty());
        return operands;
    }

    /** The operands among a call's arguments, with their raw values. */
    public static Map<Operand, BigInteger> argumentsOf(Design design, Case call) {
        Map<Operand, BigInteger> operands = new LinkedHashMap<>();
        for (int i = 0; i < design.signature().arguments().size(); i++) {
            Port.Argument port = design.signature().arguments().get(i);
            MemoryImage word = TypedOutput.word(port.type(), call.arguments().code(i));
            for (Leaf leaf : port.type().leaves()) {
                if (isNumber(leaf) && design.stimulus().isData(port.name(), leaf)) {
                    operands.put(
                            operand(port.name(), leaf, 1, 1),
                            leaf.valueIn(word, 0).raw());
                }
            }
        }
        return operands;
    }

    private static boolean isNumber(Leaf leaf) {
        return !leaf.sideChannel() && leaf.width() > 1 && leaf.type().names().isEmpty();
    }

    /** One leaf of each of a port's words. */
    public static Operand operand(String port, Leaf leaf, int columns, int words) {
        List<Operand.Place> places = IntStream.range(0, words)
                .mapToObj(word -> new Operand.Place(word, leaf.lowBit()))
                .toList();
        return new Operand(port, port, leaf.path(), leaf.type(), columns, places);
    }

    /** A copy of the words from {@code first} up to, but not including, {@code end}. */
    public static MemoryImage slice(MemoryImage image, int first, int end) {
        return MemoryImage.readFrom(image.view(first, end - first), image.wordBits(), end - first);
    }

    /** A port's words, to be changed in place. An argument has one. */
    public MemoryImage image(String port) {
        return Objects.requireNonNull(images.get(port), port);
    }

    /** Keeps only some words of a memory or a stream. */
    public void cut(String port, int first, int end) {
        images.put(port, slice(image(port), first, end));
    }

    /** The raw value of one of an operand's numbers; a float gives its bits. */
    public BigInteger get(Operand operand, int index) {
        Operand.Place place = operand.places().get(index);
        BigInteger bits = image(operand.port())
                .wideBits(place.word(), place.lowBit(), operand.type().bits());
        return operand.type().storage().fromBits(bits).raw();
    }

    /** Stores the low bits of a raw value. */
    public void set(Operand operand, int index, BigInteger code) {
        Operand.Place place = operand.places().get(index);
        image(operand.port())
                .setWideBits(place.word(), place.lowBit(), operand.type().bits(), code);
    }

    /** The case as it now stands, or nothing if an argument has left its range. */
    public Optional<Case> toCase() {
        List<Value> values = new ArrayList<>();
        for (Port.Argument port : signature.arguments()) {
            BigInteger code =
                    port.type().codeOf(new Value.Bits(image(port.name()).word(0)));
            if (code == null) {
                return Optional.empty();
            }
            values.add(port.type().valueOf(code));
        }
        return Optional.of(new Case(
                call.name(),
                new Arguments(signature.arguments(), values),
                signature.memories().stream().map(port -> image(port.name())).toList(),
                signature.streams().stream().map(port -> image(port.name())).toList(),
                call.continues(),
                null));
    }

    /** The work of trying a legal call, as bytes. Rows that share their memory make it far more than the images hold. */
    public static long weight(Design design, Case call) {
        return call.sizeInBytes()
                + 2
                        * design.elements().stream()
                                .flatMap(elements -> elements.operands(call).stream())
                                .mapToLong(operand -> operand.places().size())
                                .sum();
    }
}
