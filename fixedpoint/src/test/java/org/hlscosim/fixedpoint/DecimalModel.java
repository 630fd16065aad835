package org.hlscosim.fixedpoint;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** The slow, obvious twin of the scalars: exact decimals and strings of bits. It asks formats only for their fields. */
final class DecimalModel {
    private DecimalModel() {}

    record Cast(BigInteger raw, boolean rounded, boolean overflowed) {}

    static BigDecimal powerOfTwo(int exponent) {
        return exponent >= 0 ? BigDecimal.valueOf(2).pow(exponent) : new BigDecimal("0.5").pow(-exponent);
    }

    static BigDecimal value(Fixed x) {
        return new BigDecimal(x.raw()).multiply(powerOfTwo(-x.format().fractionBits()));
    }

    /** The low bits of an integer, highest first. */
    static String pattern(BigInteger raw, int width) {
        return raw.mod(TWO.pow(width)).add(TWO.pow(width)).toString(2).substring(1);
    }

    static String pattern(Fixed x) {
        return pattern(x.raw(), x.format().width());
    }

    static BigInteger raw(String pattern, FixedFormat format) {
        BigInteger unsigned = new BigInteger(pattern, 2);
        return format.signed() && pattern.startsWith("1") ? unsigned.subtract(TWO.pow(pattern.length())) : unsigned;
    }

    static Cast cast(BigDecimal value, FixedFormat target) {
        BigDecimal scaled = value.multiply(powerOfTwo(target.fractionBits()));
        BigInteger q = scaled.setScale(0, rounding(target, value.signum() < 0)).toBigIntegerExact();
        boolean rounded = scaled.compareTo(new BigDecimal(q)) != 0;
        int width = target.width();
        BigInteger max = TWO.pow(target.signed() ? width - 1 : width).subtract(ONE);
        boolean symmetric = target.overflow() == Overflow.AP_SAT_SYM && width > 1;
        BigInteger min = !target.signed()
                ? ZERO
                : symmetric ? max.negate() : max.negate().subtract(ONE);
        if (q.compareTo(min) >= 0 && q.compareTo(max) <= 0) {
            return new Cast(q, rounded, false);
        }
        BigInteger limit = q.max(min).min(max);
        BigInteger floor = scaled.setScale(0, RoundingMode.FLOOR).toBigIntegerExact();
        BigInteger raw = switch (target.overflow()) {
            case AP_SAT, AP_SAT_SYM -> limit;
            case AP_SAT_ZERO -> ZERO;
            case AP_WRAP -> splice(target.signed() ? limit : max, q, target);
            case AP_WRAP_SM -> splice(limit, inverts(q, floor, target) ? q.not() : q, target);
        };
        return new Cast(raw, rounded, true);
    }

    private static RoundingMode rounding(FixedFormat target, boolean negative) {
        return switch (target.quantization()) {
            case AP_TRN -> target.integer() ? RoundingMode.DOWN : RoundingMode.FLOOR;
            case AP_TRN_ZERO -> RoundingMode.DOWN;
            case AP_RND -> negative ? RoundingMode.HALF_DOWN : RoundingMode.HALF_UP;
            case AP_RND_MIN_INF -> negative ? RoundingMode.HALF_UP : RoundingMode.HALF_DOWN;
            case AP_RND_ZERO -> RoundingMode.HALF_DOWN;
            case AP_RND_INF -> RoundingMode.HALF_UP;
            case AP_RND_CONV -> RoundingMode.HALF_EVEN;
        };
    }

    private static boolean inverts(BigInteger q, BigInteger floor, FixedFormat target) {
        int width = target.width();
        int count = target.saturationBits();
        if (count == 0) {
            return floor.testBit(width) ^ q.testBit(width - 1);
        }
        return q.testBit(width - count) ^ (q.signum() < 0) ^ (count > 1);
    }

    private static BigInteger splice(BigInteger top, BigInteger rest, FixedFormat target) {
        int count = target.saturationBits();
        return raw(
                pattern(top, target.width()).substring(0, count)
                        + pattern(rest, target.width()).substring(count),
                target);
    }

    /** The name of the type of {@code a operator b}. */
    static String resultType(FixedFormat a, char operator, FixedFormat b) {
        boolean signed = a.signed() || b.signed();
        int joint = Math.max(
                a.integerBits() + (signed && !a.signed() ? 1 : 0), b.integerBits() + (signed && !b.signed() ? 1 : 0));
        int integerBits = switch (operator) {
            case '+', '-' -> joint + 1;
            case '*' -> a.integerBits() + b.integerBits();
            case '/' -> a.integerBits() + b.fractionBits() + (b.signed() ? 1 : 0);
            case '%' -> Math.min(a.width(), b.width() + (a.signed() && !b.signed() ? 1 : 0));
            default -> joint;
        };
        int fractionBits = switch (operator) {
            case '*' -> a.fractionBits() + b.fractionBits();
            case '/' -> a.fractionBits() + Math.max(-b.fractionBits(), 0);
            default -> Math.max(a.fractionBits(), b.fractionBits());
        };
        String prefix = (operator == '%' ? a.signed() : (signed || operator == '-')) ? "ap_" : "ap_u";
        return a.integer() && b.integer()
                ? prefix + "int<" + integerBits + ">"
                : prefix + "fixed<" + (integerBits + fractionBits) + "," + integerBits + ">";
    }
}
