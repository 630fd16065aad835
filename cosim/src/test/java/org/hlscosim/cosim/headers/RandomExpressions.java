package org.hlscosim.cosim.headers;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.fixedpoint.Overflow;
import org.hlscosim.fixedpoint.Quantization;

/** Seeded expressions of {@code hlscosim calc} over random types. */
final class RandomExpressions {
    private static final List<String> OPERATORS = List.of("+", "-", "*", "/", "&", "|", "^", "<", ">=", "==");
    private static final List<Integer> WIDTH_LIMITS = List.of(8, 34, 34, 68, 68, 132, 300);

    private final Random random;

    RandomExpressions(long seed) {
        random = new Random(seed);
    }

    /** Expressions that share their types and differ in their numbers. */
    Supplier<String> nextFamily() {
        FixedFormat a = format();
        FixedFormat b = format();
        FixedFormat c = format();
        String operator = pick(OPERATORS);
        String exact = pick(List.of("+", "-", "*"));
        return switch (random.nextInt(10)) {
            case 0, 1 -> () -> c + "(" + value(a) + ")";
            case 2 -> () -> c + "(" + value(a) + " " + exact + " " + value(b) + ")";
            case 3 -> () -> c + "(" + Double.toHexString(nearRangeOf(c)) + ")";
            case 4 -> () -> c + "(\"" + (c.integer() ? bits(b).toString() : Double.toString(nearRangeOf(c))) + "\")";
            case 5 -> () -> value(a) + " << " + (random.nextInt(2 * a.width() + 5) - a.width() - 2);
            case 6 -> () -> value(a) + (a.signed() ? ".to_double()" : ".to_float()");
            case 7 -> () -> value(a) + (a.integer() && b.integer() ? " % " : " / ") + value(b);
            default -> () -> value(a) + " " + operator + " " + value(b);
        };
    }

    private FixedFormat format() {
        int width = 1 + random.nextInt(pick(WIDTH_LIMITS));
        boolean signed = random.nextBoolean();
        if (random.nextInt(4) == 0) {
            return signed ? FixedFormat.apInt(width) : FixedFormat.apUint(width);
        }
        int integerBits = random.nextInt(width + 17) - 8;
        List<Overflow> overflows = List.of(Overflow.values());
        Overflow overflow = pick(
                signed
                        ? overflows
                        : overflows.stream()
                                .filter(o -> o != Overflow.AP_WRAP_SM)
                                .toList());
        return (signed ? FixedFormat.apFixed(width, integerBits) : FixedFormat.apUfixed(width, integerBits))
                .withModes(pick(List.of(Quantization.values())), overflow)
                .withSaturationBits(random.nextBoolean() ? 0 : random.nextInt(width + 1));
    }

    private String value(FixedFormat format) {
        return "bits<" + format + ">(0x" + bits(format).toString(16) + ")";
    }

    /** Half of these are long runs of ones and zeros, which reach ties, limits and the rare steps of long division. */
    private BigInteger bits(FixedFormat format) {
        if (random.nextBoolean()) {
            return new BigInteger(1 + random.nextInt(format.width()), random);
        }
        BigInteger bits = BigInteger.ZERO;
        for (int edges = random.nextInt(5); edges > 0; edges--) {
            int edge = random.nextInt(3) == 0 ? format.width() : random.nextInt(format.width() + 1);
            bits = bits.xor(BigInteger.ONE.shiftLeft(edge).subtract(BigInteger.ONE));
        }
        return bits;
    }

    private double nearRangeOf(FixedFormat format) {
        double mantissa = random.nextBoolean() ? random.nextGaussian() : random.nextInt(17) / 8.0 - 1;
        return Math.scalb(mantissa, format.integerBits() + 3 - random.nextInt(format.width() + 8));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
