package org.hlscosim.golden.stimulus;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.stimulus.Bound;

/** Reads the {@code VALUE} or {@code LO..HI} to which a user confines an argument. */
public final class ArgumentBounds {
    private static final String DECIMAL = "[+-]?\\d+(\\.\\d+)?([eE][+-]?\\d{1,4})?";

    private ArgumentBounds() {}

    public static Map<String, Bound> parse(Signature signature, Map<String, String> settings) {
        Map<String, Bound> bounds = new HashMap<>();
        settings.forEach((name, text) -> {
            ScalarType type = signature.arguments().named(name).type();
            try {
                bounds.put(name, bound(type, text));
            } catch (BadInputException problem) {
                throw problem.at("argument " + name + "=" + Names.quote(text));
            }
        });
        return bounds;
    }

    private static Bound bound(ScalarType type, String text) {
        String[] ends = text.split("\\.\\.", 2);
        BigInteger min = code(type, ends[0].strip());
        BigInteger max = code(type, ends[ends.length - 1].strip());
        // The bits of floats are in the order of their values only from zero up.
        if (type.kind() == ScalarType.Kind.FLOAT
                && !min.equals(max)
                && min.or(max).testBit(type.bits() - 1)) {
            throw new BadInputException("a range of floats must not reach below 0");
        }
        if (min.compareTo(max) > 0) {
            throw new BadInputException("the range is empty; put the lower end first");
        }
        return new Bound(min, max);
    }

    private static BigInteger code(ScalarType type, String text) {
        BigInteger code = type.codeOf(value(type, text));
        if (code == null) {
            throw new BadInputException(
                    type.kind() == ScalarType.Kind.FIXED
                            ? "must be a value that " + type.storage() + " holds exactly, or its 0x... bits"
                            : "must be in " + type.range());
        }
        return code;
    }

    private static Value value(ScalarType type, String text) {
        String lower = text.toLowerCase(Locale.ROOT);
        if (lower.matches("0x[0-9a-f]+")) {
            return new Value.Bits(new BigInteger(lower.substring(2), 16));
        }
        if (type.kind() == ScalarType.Kind.FIXED && text.matches(DECIMAL)) {
            BigDecimal exact = new BigDecimal(text);
            Fixed held = type.storage().valueOf(exact.toPlainString());
            return held.toBigDecimal().compareTo(exact) == 0 ? new Value.Bits(held.bits()) : new Value.Name(text);
        }
        if (text.matches("[+-]?\\d+")) {
            return new Value.Whole(new BigInteger(text));
        }
        if (text.matches(DECIMAL)) {
            return new Value.Real(Double.parseDouble(text));
        }
        if (lower.equals("true") || lower.equals("false")) {
            return new Value.Flag(lower.equals("true"));
        }
        return new Value.Name(
                type.names().stream().filter(text::equalsIgnoreCase).findFirst().orElse(text));
    }
}
