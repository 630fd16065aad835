package org.hlscosim.cosim.glue;

import java.util.ArrayList;
import java.util.List;
import org.hlscosim.cosim.signature.CType;
import org.hlscosim.cosim.signature.TopFunction;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.PortLayout;

/**
 * A parameter, or the returned value, of a user's top function, as one or more ports.
 *
 * @param extents its declared array extents; the first is 0 for a pointer, and there are none for a single value
 * @param writable whether the function may change it in a way that the caller sees
 * @param statedDepth the size that a pragma, a directive or a variable bound gives, or empty
 */
public record TopPort(
        String name, Sort sort, Elements elements, List<Integer> extents, boolean writable, String statedDepth) {
    private static final int MOST_STREAMS = 1024;

    /** How it is passed. */
    public enum Sort {
        SCALAR,
        RETURNED,
        MEMORY,
        /** A memory behind {@code hls::burst_maxi}. */
        BURSTS,
        STREAM
    }

    /** The ports of a function: its parameters in order, and then any returned value. */
    public static List<TopPort> allOf(TopFunction top) {
        List<TopPort> ports = new ArrayList<>();
        for (TopFunction.Parameter parameter : top.parameters()) {
            try {
                ports.add(of(parameter));
            } catch (BadInputException problem) {
                throw unsupported(top, "argument " + parameter.name(), problem);
            }
        }
        CType returns = top.returns() instanceof CType.Reference reference ? reference.target() : top.returns();
        if (!(returns instanceof CType.Nothing)) {
            try {
                ports.add(new TopPort(Port.RETURN, Sort.RETURNED, new Elements(returns), List.of(), true, ""));
            } catch (BadInputException problem) {
                throw unsupported(top, "the returned value", problem);
            }
        }
        return ports;
    }

    private static BadInputException unsupported(TopFunction top, String what, BadInputException problem) {
        return new BadInputException(
                top.expression() + ": " + what + " " + problem.getMessage()
                        + ", which is unsupported. Write a wrapper whose "
                        + "arguments are numbers, structs, arrays or streams, and name it with --top",
                problem);
    }

    private static TopPort of(TopFunction.Parameter parameter) {
        CType type = parameter.type();
        List<Integer> extents = new ArrayList<>();
        boolean writable = false;
        if (type instanceof CType.Pointer pointer) {
            extents.add(0);
            type = pointer.target();
            writable = !pointer.toConst();
        } else if (type instanceof CType.Reference reference) {
            type = reference.target();
            writable = !reference.toConst();
        }
        while (type instanceof CType.Array array && array.plain()) {
            extents.add((int) Math.min(Integer.MAX_VALUE, array.count()));
            type = array.element();
        }
        if (type instanceof CType.Stream) {
            List<Integer> shape = extents.equals(List.of(0)) ? List.of() : extents;
            if (shape.contains(0) || product(shape) > MOST_STREAMS) {
                throw new BadInputException("is an array of streams with no bound, or more than " + MOST_STREAMS);
            }
            return new TopPort(parameter.name(), Sort.STREAM, new Elements(parameter.element()), shape, true, "");
        }
        if (type instanceof CType.BurstPort && extents.isEmpty()) {
            return new TopPort(
                    parameter.name(),
                    Sort.BURSTS,
                    new Elements(parameter.element()),
                    List.of(0),
                    true,
                    parameter.statedDepth());
        }
        Sort sort = extents.isEmpty() ? Sort.SCALAR : Sort.MEMORY;
        return new TopPort(parameter.name(), sort, new Elements(type), extents, writable, parameter.statedDepth());
    }

    private static long product(List<Integer> extents) {
        long count = 1;
        for (int extent : extents) {
            count = Math.min(Integer.MAX_VALUE, count * extent);
        }
        return count;
    }

    public boolean isMemory() {
        return sort == Sort.MEMORY || sort == Sort.BURSTS;
    }

    /** The elements, or streams, that its declaration gives; 0 for a pointer. */
    public long declaredCount() {
        return product(extents);
    }

    /** This parameter of a reference, under the name and with the results of the kernel's. */
    public TopPort standingIn(TopPort kernel) {
        return new TopPort(kernel.name, sort, elements, extents, kernel.writable, statedDepth);
    }

    public PortLayout layout() {
        return new PortLayout(elements.wordType(), isMemory() ? extents.subList(1, extents.size()) : List.of());
    }

    /** The names of its ports: its own, or one for each stream of an array. */
    public List<String> portNames() {
        if (sort != Sort.STREAM || extents.isEmpty()) {
            return List.of(name);
        }
        PortLayout numbering = new PortLayout(elements.wordType(), extents.subList(1, extents.size()));
        List<String> names = new ArrayList<>();
        for (int i = 0; i < declaredCount(); i++) {
            names.add(name + numbering.subscripts(i));
        }
        return names;
    }

    /** Its type for people, as in {@code ap_int<8>[37]}. */
    public String spelling() {
        StringBuilder text = new StringBuilder(elements.wordType().spelling());
        extents.forEach(extent -> text.append(extent == 0 ? "[]" : "[" + extent + "]"));
        return sort == Sort.STREAM ? "a stream of " + text : text.toString();
    }
}
