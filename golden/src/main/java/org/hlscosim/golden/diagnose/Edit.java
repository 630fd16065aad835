package org.hlscosim.golden.diagnose;

import java.math.BigInteger;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.golden.typed.Inputs;
import org.hlscosim.model.Operand;

/** A change to the operands of a call: the new raw value of each number. */
@FunctionalInterface
interface Edit {
    Edit NONE = (operand, index, values) -> values.get(operand, index);

    /** {@code values} holds the call as it was. */
    BigInteger apply(Operand operand, int index, Inputs values);

    /** Changes each integer or fixed-point number by itself. */
    static Edit each(BiFunction<FixedFormat, BigInteger, BigInteger> change) {
        return (operand, index, values) -> operand.type().isFloat()
                ? values.get(operand, index)
                : change.apply(operand.type().storage(), values.get(operand, index));
    }

    /** Divides by a power of two. A negative number stays negative. */
    static Edit smaller(int bits) {
        return each((format, code) -> code.shiftRight(bits));
    }

    /** This change for the operands that are {@code chosen}, and none for the rest. */
    default Edit on(Predicate<Operand> chosen) {
        return (operand, index, values) -> (chosen.test(operand) ? this : NONE).apply(operand, index, values);
    }
}
