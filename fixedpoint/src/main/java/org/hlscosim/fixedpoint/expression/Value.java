package org.hlscosim.fixedpoint.expression;

import java.math.BigDecimal;
import java.util.HexFormat;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.fixedpoint.FixedFormat;

/** An operand, in one of the kinds that C++ tells apart when it picks an operator. */
sealed interface Value {
    /** This value as an operand of an ap operator. */
    Fixed number();

    default Evaluation evaluation() {
        return new Evaluation(number().format().toString(), number().toHex(), number().toDecimal());
    }

    default boolean isZero() {
        return number().isZero();
    }

    /** Whether the compiler, and not the ap headers, defines this value's operators. */
    default boolean isBuiltIn() {
        return !(this instanceof Ap || this instanceof Slice);
    }

    /** Whether this is a slice or a bit of an ap value. */
    default boolean isReference() {
        return this instanceof Slice || (this instanceof Bool bool && bool.indexed());
    }

    /** A value of an ap type. */
    record Ap(Fixed number) implements Value {}

    /** What {@code range} gives: as wide as its source, but aware of its own length. */
    record Slice(Fixed number, int length) implements Value {}

    /** A built-in integer of 32 or 64 bits. */
    record Int(Fixed number) implements Value {}

    /** A {@code bool}; if {@code indexed}, the reference that {@code x[i]} gives. */
    record Bool(boolean truth, boolean indexed) implements Value {
        Bool(boolean truth) {
            this(truth, false);
        }

        @Override
        public Fixed number() {
            return FixedFormat.apUint(1).fromBits(truth ? 1 : 0);
        }

        @Override
        public Evaluation evaluation() {
            return new Evaluation("bool", number().toHex(), number().toDecimal());
        }
    }

    /** A {@code float} if {@code single}, else a {@code double}. */
    record Real(double real, boolean single) implements Value {
        @Override
        public Fixed number() {
            throw new IllegalArgumentException(
                    "a " + type() + " cannot be used here; convert it first, as in ap_fixed<16,8>(0.5)");
        }

        @Override
        public boolean isZero() {
            return real == 0;
        }

        @Override
        public Evaluation evaluation() {
            String bits = single
                    ? HexFormat.of().toHexDigits(Float.floatToRawIntBits((float) real))
                    : HexFormat.of().toHexDigits(Double.doubleToRawLongBits(real));
            String decimal = Double.isFinite(real) ? new BigDecimal(real).toPlainString() : real < 0 ? "-inf" : "inf";
            return new Evaluation(type(), "0x" + bits, decimal);
        }

        private String type() {
            return single ? "float" : "double";
        }
    }
}
