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
        String name,
        Sort sort,
        Elements elements,
        List<Integer> extents,
        boolean writable,
        String statedDepth,
        Origin origin) {
    /**
     * Where the function has it.
     *
     * @param parameter from 0; the returned value follows the last
     * @param member the path to a stream inside a struct, as in {@code .in}, or empty
     */
    public record Origin(int parameter, String member) {}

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
        for (int i = 0; i < top.parameters().size(); i++) {
            TopFunction.Parameter parameter = top.parameters().get(i);
            try {
                ports.addAll(ParameterPorts.of(parameter, i));
            } catch (BadInputException problem) {
                throw unsupported(top, "argument " + parameter.name(), problem);
            }
        }
        CType returns = top.returns() instanceof CType.Reference reference ? reference.target() : top.returns();
        if (!(returns instanceof CType.Nothing)) {
            try {
                ports.add(new TopPort(
                        Port.RETURN,
                        Sort.RETURNED,
                        new Elements(returns),
                        List.of(),
                        true,
                        "",
                        new Origin(top.parameters().size(), "")));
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

    static long product(List<Integer> extents) {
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
        return new TopPort(kernel.name, sort, elements, extents, kernel.writable, statedDepth, origin);
    }

    /** This parameter as a result too if a reference's is one, so that a kernel that takes a copy cannot pass. */
    public TopPort writableLike(TopPort reference) {
        boolean result = writable || (sort == Sort.SCALAR && reference.writable);
        return new TopPort(name, sort, elements, extents, result, statedDepth, origin);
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
