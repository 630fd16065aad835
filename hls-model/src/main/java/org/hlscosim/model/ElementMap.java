package org.hlscosim.model;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.run.Case;
import org.jspecify.annotations.Nullable;

/** Says what a kernel's results are called, and where they lie. */
@FunctionalInterface
public interface ElementMap {
    /**
     * The fields that a legal call writes into one word of a memory or leaves in a stream, from the lowest bit up and
     * without overlap. Any other bit of a memory is one that the call must not change.
     */
    List<Field> fieldsIn(Case call, String port, int word);

    /** The numbers that a legal call reads from ports that have no {@link org.hlscosim.model.port.PortLayout}. */
    default List<Operand> operands(Case call) {
        return List.of();
    }

    /** Whether a legal call writes results over its operands or each other, so that one wrong value may spoil others. */
    default boolean overwritesOperands(Case call) {
        return false;
    }

    /**
     * Some bits of a word.
     *
     * @param name as in {@code Y[2][5].re}
     * @param render turns the field's bit pattern into what people read
     * @param type null for bits that are no number
     */
    record Field(
            String name,
            int lowBit,
            int width,
            Function<BigInteger, String> render,
            @Nullable ScalarType type) {
        /** Bits that are no number. */
        public Field(String name, int lowBit, int width, Function<BigInteger, String> render) {
            this(name, lowBit, width, render, null);
        }

        /** A value of any scalar type. */
        public static Field of(String name, int lowBit, ScalarType type) {
            return new Field(name, lowBit, type.bits(), bits -> type.render(new Value.Bits(bits)), type);
        }

        /** A value of an ap type, shown as in {@code 0.1875 (0x03)}. */
        public static Field of(String name, int lowBit, FixedFormat format) {
            return new Field(
                    name,
                    lowBit,
                    format.width(),
                    bits -> {
                        Fixed value = format.fromBits(bits);
                        return value.toDecimal() + " (" + value.toHex() + ")";
                    },
                    ScalarType.of(format));
        }

        /** Bits that are no number, shown in hex. */
        public static Field raw(String name, int lowBit, int width) {
            return new Field(
                    name,
                    lowBit,
                    width,
                    bits -> FixedFormat.apUint(width).fromBits(bits).toHex());
        }
    }
}
