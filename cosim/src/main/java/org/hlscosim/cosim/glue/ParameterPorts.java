package org.hlscosim.cosim.glue;

import java.util.ArrayList;
import java.util.List;
import org.hlscosim.cosim.glue.TopPort.Origin;
import org.hlscosim.cosim.glue.TopPort.Sort;
import org.hlscosim.cosim.signature.CType;
import org.hlscosim.cosim.signature.TopFunction;
import org.hlscosim.model.input.BadInputException;

/** Makes ports of one parameter. It has several only if it is a struct that holds streams. */
final class ParameterPorts {
    private static final int MOST_STREAMS = 1024;

    private final TopFunction.Parameter parameter;
    private final int position;
    private final List<TopPort> ports = new ArrayList<>();

    private ParameterPorts(TopFunction.Parameter parameter, int position) {
        this.parameter = parameter;
        this.position = position;
    }

    static List<TopPort> of(TopFunction.Parameter parameter, int position) {
        ParameterPorts found = new ParameterPorts(parameter, position);
        found.add();
        return found.ports;
    }

    private void add() {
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
        type = element(type, extents);
        boolean single = extents.isEmpty() || extents.equals(List.of(0));
        if (type instanceof CType.Stream) {
            addStreams("", parameter.element(), single ? List.of() : extents);
        } else if (type instanceof CType.BurstPort && extents.isEmpty()) {
            add(Sort.BURSTS, parameter.element(), List.of(0), true);
        } else {
            CType rest = single && writable && type instanceof CType.Struct struct ? withoutStreams(struct, "") : type;
            if (ports.isEmpty()) {
                add(extents.isEmpty() ? Sort.SCALAR : Sort.MEMORY, type, extents, writable);
            } else if (Elements.bits(rest) > 0 || holdsUnsupported(rest)) {
                add(Sort.SCALAR, rest, List.of(), true);
            }
        }
    }

    private void add(Sort sort, CType element, List<Integer> extents, boolean writable) {
        ports.add(new TopPort(
                parameter.name(),
                sort,
                new Elements(element),
                extents,
                writable,
                parameter.statedDepth(),
                new Origin(position, "")));
    }

    private void addStreams(String member, CType element, List<Integer> shape) {
        if (shape.contains(0) || TopPort.product(shape) > MOST_STREAMS) {
            throw new BadInputException("is an array of streams with no bound, or more than " + MOST_STREAMS);
        }
        ports.add(new TopPort(
                parameter.name() + member,
                Sort.STREAM,
                new Elements(element),
                shape,
                true,
                "",
                new Origin(position, member)));
    }

    /** Makes a port of each stream in a struct, at any depth, and returns what else it holds. */
    private CType.Struct withoutStreams(CType.Struct struct, String path) {
        List<CType.Member> others = new ArrayList<>();
        for (CType.Member member : struct.members()) {
            List<Integer> shape = new ArrayList<>();
            String inner = path + "." + member.name();
            if (element(member.type(), shape) instanceof CType.Stream stream) {
                addStreams(inner, stream.element(), shape);
            } else if (member.type() instanceof CType.Struct nested) {
                others.add(new CType.Member(member.name(), withoutStreams(nested, inner), 0));
            } else {
                others.add(member);
            }
        }
        return new CType.Struct(struct.name(), others, struct.axis(), struct.sizeInBytes());
    }

    /** A member that no port can carry has no bits either, and must be refused rather than dropped. */
    private static boolean holdsUnsupported(CType type) {
        return !(type instanceof CType.Struct struct)
                || struct.members().stream().anyMatch(member -> holdsUnsupported(member.type()));
    }

    /** What a C array of any rank holds. Its bounds are added to {@code extents}. */
    private static CType element(CType whole, List<Integer> extents) {
        CType type = whole;
        while (type instanceof CType.Array array && array.plain()) {
            extents.add((int) Math.min(Integer.MAX_VALUE, array.count()));
            type = array.element();
        }
        return type;
    }
}
