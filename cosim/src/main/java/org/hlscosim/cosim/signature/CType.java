package org.hlscosim.cosim.signature;

import java.math.BigInteger;
import java.util.List;
import org.hlscosim.model.port.ScalarType;

/** A C or C++ type, as far as ports need it. Typedefs are resolved. */
public sealed interface CType {
    /**
     * A number.
     *
     * @param ap whether it is an ap type rather than a built-in one
     * @param members an enum's values, or empty
     */
    record Scalar(ScalarType type, boolean ap, List<BigInteger> members) implements CType {
        /** A number of the type that a port of a built-in kernel has. */
        public static Scalar of(ScalarType type) {
            return new Scalar(type, !type.isFloat() && type.kind() != ScalarType.Kind.FLAG, List.of());
        }
    }

    /** A C array, {@code std::array} or {@code hls::vector}; {@code plain} for the first. */
    record Array(CType element, long count, boolean plain) implements CType {}

    record Complex(Scalar part) implements CType {}

    /** A struct, with the members of its bases first. {@code axis} marks an AXI-stream beat. */
    record Struct(String name, List<Member> members, boolean axis, long sizeInBytes) implements CType {}

    /** A data member. A bit-field has the width of its field, and {@code declaredBits} is that of its type. */
    record Member(String name, CType type, int declaredBits) {}

    record Pointer(CType target, boolean toConst) implements CType {}

    record Reference(CType target, boolean toConst) implements CType {}

    /** {@code hls::stream}. The compiler may leave out the {@code element} of one that is not inside a struct. */
    record Stream(CType element) implements CType {}

    /** {@code hls::burst_maxi}. */
    record BurstPort() implements CType {}

    /** No value: {@code void}, or a side channel that an AXI stream does not have. */
    record Nothing() implements CType {}

    /** Something that no port can carry, in words that follow "is". */
    record Unsupported(String what) implements CType {}
}
