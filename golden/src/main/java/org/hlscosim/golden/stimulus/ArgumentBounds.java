package org.hlscosim.golden.stimulus;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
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

    /** One value, or a range. The ends of a range of ap_fixed values move inward to values that the type holds. */
    public static Bound bound(ScalarType type, String text) {
        String[] ends = text.split("\\.\\.", 2);
        if (ends.length == 1) {
            BigInteger only = code(type, text.strip());
            return new Bound(type, only, only);
        }
        BigInteger min = end(type, ends[0].strip(), RoundingMode.CEILING);
        BigInteger max = end(type, ends[1].strip(), RoundingMode.FLOOR);
        if (type.isFloat() ? !(type.realOf(min) <= type.realOf(max)) : min.compareTo(max) > 0) {
            throw new BadInputException(
                    "the range is empty; put the lower end first, and keep to what " + type.spelling() + " holds");
        }
        return new Bound(type, min, max);
    }

    private static BigInteger end(ScalarType type, String text, RoundingMode inward) {
        if (type.kind() != ScalarType.Kind.FIXED || !text.matches(DECIMAL)) {
            return code(type, text);
        }
        BigInteger raw = new BigDecimal(text)
                .divide(type.storage().ulp().toBigDecimal(), 0, inward)
                .toBigInteger();
        return inward == RoundingMode.CEILING ? raw.max(type.min()) : raw.min(type.max());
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
