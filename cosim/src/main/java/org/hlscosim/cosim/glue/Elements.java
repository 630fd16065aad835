package org.hlscosim.cosim.glue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.hlscosim.cosim.signature.CType;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.ScalarType;

/** A C++ value as one word: its numbers side by side in declaration order, the first lowest. */
public final class Elements {
    private final List<Leaf> leaves = new ArrayList<>();
    private final List<List<BigInteger>> enumMembers = new ArrayList<>();
    private final CType type;
    private int bits;

    /** Lays out a type. One that no word can hold is bad input, in words that follow a parameter's name. */
    public Elements(CType type) {
        this.type = type;
        long total = bits(type);
        if (total > FixedFormat.MAX_WIDTH) {
            throw new BadInputException(
                    "has " + total + " bits in one element, above the limit of " + FixedFormat.MAX_WIDTH);
        }
        add(type, "", false);
        if (leaves.isEmpty()) {
            throw new BadInputException("has no type that says what it holds");
        }
    }

    static long bits(CType type) {
        if (type instanceof CType.Scalar scalar) {
            return scalar.type().bits();
        }
        if (type instanceof CType.Complex complex) {
            return 2 * bits(complex.part());
        }
        if (type instanceof CType.Array array) {
            return array.count() * bits(array.element());
        }
        return type instanceof CType.Struct struct
                ? struct.members().stream()
                        .mapToLong(member -> bits(member.type()))
                        .sum()
                : 0;
    }

    public CType cType() {
        return type;
    }

    public ScalarType wordType() {
        return type instanceof CType.Scalar scalar ? scalar.type() : ScalarType.packed(leaves);
    }

    /** The members of the leaf at a position if it is an enum, or else nothing. */
    public List<BigInteger> enumMembers(int leaf) {
        return enumMembers.get(leaf);
    }

    private void add(CType part, String path, boolean sideChannel) {
        if (part instanceof CType.Scalar scalar) {
            leaves.add(new Leaf(path, scalar.type(), bits, sideChannel));
            enumMembers.add(scalar.members());
            bits += scalar.type().bits();
        } else if (part instanceof CType.Complex complex) {
            add(complex.part(), path + ".re", sideChannel);
            add(complex.part(), path + ".im", sideChannel);
        } else if (part instanceof CType.Array array) {
            for (int i = 0; i < array.count(); i++) {
                add(array.element(), path + "[" + i + "]", sideChannel);
            }
        } else if (part instanceof CType.Struct struct) {
            for (CType.Member member : struct.members()) {
                // Many kernels declare a beat of their own, with the usual names.
                boolean framing = struct.axis() ? !member.name().equals("data") : isOwnFraming(struct, member);
                add(member.type(), path + "." + member.name(), sideChannel || framing);
            }
        } else if (!(part instanceof CType.Nothing)) {
            String what = part instanceof CType.Unsupported unsupported
                    ? unsupported.what()
                    : "a stream or a pointer inside another type";
            throw new BadInputException((path.isEmpty() ? "is " : "has a member " + path + " that is ") + what);
        }
    }

    private static boolean isOwnFraming(CType.Struct struct, CType.Member member) {
        List<String> names = struct.members().stream().map(CType.Member::name).toList();
        return names.contains("data")
                && names.contains("last")
                && List.of("last", "keep", "strb").contains(member.name())
                && struct.members().stream().anyMatch(last -> last.name().equals("last") && bits(last.type()) == 1);
    }
}
