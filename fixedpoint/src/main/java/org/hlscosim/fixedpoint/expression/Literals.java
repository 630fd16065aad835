package org.hlscosim.fixedpoint.expression;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.fixedpoint.expression.Value.Int;
import org.hlscosim.fixedpoint.expression.Value.Real;

/** C++ number literals, without suffixes. */
final class Literals {
    private static final Pattern INTEGER = Pattern.compile("[0-9]++|0x[0-9a-f]++|0b[01]++");
    private static final Pattern DOUBLE = Pattern.compile("([0-9]++\\.?+[0-9]*+|\\.[0-9]++)(e[-+]?[0-9]++)?"
            + "|0x([0-9a-f]++\\.?+[0-9a-f]*+|\\.[0-9a-f]++)p[-+]?[0-9]++");
    /** A literal has the first of these that holds it; only a hexadecimal or binary one may be unsigned. */
    private static final List<FixedFormat> INTEGER_TYPES =
            List.of(FixedFormat.apInt(32), FixedFormat.apUint(32), FixedFormat.apInt(64), FixedFormat.apUint(64));

    private static final int LONGEST_INTEGER = "0b".length() + Long.SIZE;

    private Literals() {}

    static Value read(String token) {
        String literal = token.toLowerCase(Locale.ROOT);
        if (INTEGER.matcher(literal).matches()) {
            return integer(literal);
        }
        if (!DOUBLE.matcher(literal).matches()) {
            throw new IllegalArgumentException(
                    Cursor.quote(token) + " is not a number such as 12, 0xff, 1.5e-3 or 0x1.8p2");
        }
        double real = Double.parseDouble(literal);
        if (Double.isInfinite(real)) {
            throw new IllegalArgumentException(Cursor.quote(token) + " is too large for a double; put it in quotes");
        }
        return new Real(real, false);
    }

    private static Value integer(String literal) {
        int radix = literal.startsWith("0x") ? 16 : literal.startsWith("0b") ? 2 : 10;
        if (radix == 10 && literal.length() > 1 && literal.startsWith("0")) {
            throw new IllegalArgumentException(
                    Cursor.quote(literal) + " has a leading zero, which C++ reads as octal; leave it out");
        }
        if (literal.length() <= LONGEST_INTEGER) {
            BigInteger value = new BigInteger(literal.substring(radix == 10 ? 0 : 2), radix);
            for (FixedFormat type : INTEGER_TYPES) {
                if ((type.signed() || radix != 10) && value.compareTo(type.maxRaw()) <= 0) {
                    return new Int(type.valueOf(value));
                }
            }
        }
        throw new IllegalArgumentException(
                Cursor.quote(literal) + " is too large for a built-in integer; put it in quotes");
    }
}
