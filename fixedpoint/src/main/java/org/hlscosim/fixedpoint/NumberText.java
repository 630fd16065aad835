package org.hlscosim.fixedpoint;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;

/** Exact conversion between values and numerals. */
final class NumberText {
    /** Room for any value of any type in any base. */
    private static final int MAX_LENGTH = 200_000;

    private static final int EXCERPT_LENGTH = 80;
    private static final BigInteger FIVE = BigInteger.valueOf(5);
    /** Every larger exponent gives the same result in every type. */
    private static final long DECISIVE_EXPONENT = 10_000_000;

    private NumberText() {}

    /** The number {@code significand} times a power of ten, or of two; {@code whole} if written as digits alone. */
    private record Numeral(BigInteger significand, boolean decimal, long exponent, boolean whole) {}

    static Fixed parse(String text, FixedFormat target) {
        Numeral numeral = read(text);
        if (target.integer() && !numeral.whole()) {
            throw refusal(text, "text for " + target + " must have no fraction or exponent");
        }
        return scaled(numeral.significand(), numeral.decimal(), numeral.exponent(), target);
    }

    static Fixed parsePattern(String text, FixedFormat target) {
        Numeral numeral = read(text);
        BigInteger bits = numeral.significand();
        if (!numeral.whole() || bits.signum() < 0 || bits.bitLength() > target.width()) {
            throw refusal(
                    text, "a pattern for " + target + " is an unsigned integer of at most " + target.width() + " bits");
        }
        return target.fromBits(bits);
    }

    private static Numeral read(String text) {
        if (text.length() > MAX_LENGTH) {
            throw refusal(text, "a number has at most " + MAX_LENGTH + " characters");
        }
        String signed = text.strip().toLowerCase(Locale.ROOT);
        String numeral = withoutSign(signed);
        int radix = numeral.startsWith("0x") ? 16 : numeral.startsWith("0o") ? 8 : numeral.startsWith("0b") ? 2 : 10;
        int marker = numeral.indexOf(radix == 10 ? 'e' : 'p');
        String mantissa = numeral.substring(radix == 10 ? 0 : 2, marker < 0 ? numeral.length() : marker);
        int point = mantissa.indexOf('.');
        String digits = point < 0 ? mantissa : mantissa.substring(0, point) + mantissa.substring(point + 1);
        if (digits.isEmpty() || !allDigits(digits, radix)) {
            throw refusal(text, "expected a decimal, 0x, 0o or 0b number, such as -1.25, 3e-2 or 0x1.4p3");
        }
        long exponent = marker < 0 ? 0 : exponent(text, numeral.substring(marker + 1));
        long places = point < 0 ? 0 : digits.length() - point;
        BigInteger magnitude = new BigInteger(digits, radix);
        BigInteger significand = signed.startsWith("-") ? magnitude.negate() : magnitude;
        int exponentPerPlace = radix == 10 ? 1 : Integer.numberOfTrailingZeros(radix);
        return new Numeral(significand, radix == 10, exponent - places * exponentPerPlace, point < 0 && marker < 0);
    }

    static Fixed convert(BigDecimal value, FixedFormat target) {
        return scaled(value.unscaledValue(), true, -(long) value.scale(), target);
    }

    /** Casts {@code significand} times a power of ten, or of two. */
    private static Fixed scaled(BigInteger significand, boolean decimal, long exponent, FixedFormat target) {
        // Above the first bound every bit lies over the word; below the second, under a quarter of its last bit.
        long highest = Math.max(target.integerBits(), 0) + 2L;
        long lowest = -(Math.max(target.fractionBits(), 0) + 3L + significand.bitLength());
        int power = (int) Math.max(lowest, Math.min(highest, exponent));
        if (!decimal || power >= 0) {
            BigInteger raw = decimal ? significand.multiply(FIVE.pow(power)) : significand;
            return target.cast(WideInt.of(raw), -power);
        }
        // Keep at least one bit more than the target, and under it a sticky bit for the rest.
        int extraBits = Math.max(0, target.fractionBits() + 1 + power);
        BigInteger[] division = significand.shiftLeft(extraBits).divideAndRemainder(FIVE.pow(-power));
        BigInteger raw = division[0].shiftLeft(1).add(BigInteger.valueOf(division[1].signum()));
        return target.cast(WideInt.of(raw), extraBits + 1 - power);
    }

    private static long exponent(String text, String signed) {
        String digits = withoutSign(signed);
        if (digits.isEmpty() || !allDigits(digits, 10)) {
            throw refusal(text, "the exponent must be a whole decimal number");
        }
        long magnitude = 0;
        for (int i = 0; i < digits.length(); i++) {
            magnitude = Math.min(DECISIVE_EXPONENT, magnitude * 10 + (digits.charAt(i) - '0'));
        }
        return signed.startsWith("-") ? -magnitude : magnitude;
    }

    /** {@code raw * 2^-fractionBits} with no trailing zeros after the point. */
    static BigDecimal toBigDecimal(WideInt raw, int fractionBits) {
        int places = raw.signum() == 0 ? 0 : Math.max(0, fractionBits - raw.lowestSetBit());
        BigInteger reduced = raw.shiftLeft(places - fractionBits).toBigInteger();
        return new BigDecimal(reduced.multiply(FIVE.pow(places)), places);
    }

    static boolean allDigits(String text, int radix) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 'z' || Character.digit(text.charAt(i), radix) < 0) {
                return false;
            }
        }
        return true;
    }

    /** As much of a user's text as belongs in a message. */
    static String excerpt(String text) {
        return text.length() <= EXCERPT_LENGTH ? text : text.substring(0, EXCERPT_LENGTH) + "...";
    }

    private static String withoutSign(String text) {
        return text.startsWith("-") || text.startsWith("+") ? text.substring(1) : text;
    }

    private static IllegalArgumentException refusal(String text, String rule) {
        return new IllegalArgumentException("\"" + excerpt(text) + "\": " + rule);
    }
}
