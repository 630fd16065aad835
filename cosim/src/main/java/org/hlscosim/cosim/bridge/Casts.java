package org.hlscosim.cosim.bridge;

import java.math.BigInteger;
import java.util.List;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.input.BadInputException;

/** Converts one value for a testbench. Its two variables are named after their types. */
final class Casts {

    private Casts() {}

    static void answer(Request request, Reply reply) {
        List<Variable> variables = request.variables();
        Variable from = variables.get(0);
        Variable to = variables.get(1);
        try {
            reply.set(
                    to,
                    to.wordOf(convert(from, request.scalar(from), formatOf(to)).bits()));
        } catch (IllegalArgumentException | ArithmeticException refusal) {
            throw new BadInputException(
                    "cannot cast " + from.name() + " to " + to.name() + ": " + refusal.getMessage(), refusal);
        }
    }

    private static Fixed convert(Variable from, BigInteger bits, FixedFormat target) {
        return switch (from.name()) {
            case "float" -> {
                from.requireWordBits(Float.SIZE);
                yield target.valueOf(Float.intBitsToFloat(bits.intValue()));
            }
            case "double" -> {
                from.requireWordBits(Double.SIZE);
                yield target.valueOf(Double.longBitsToDouble(bits.longValue()));
            }
            default -> formatOf(from).fromBits(bits).castTo(target);
        };
    }

    private static FixedFormat formatOf(Variable variable) {
        FixedFormat format = FixedFormat.parse(variable.name());
        variable.requireWordBits(format.width());
        return format;
    }
}
