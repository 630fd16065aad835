package org.hlscosim.fixedpoint;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** Types and values that crowd around ties, limits and the widths at which the representation changes. */
final class RandomScalars {
    private static final int[] EDGE_WIDTHS = {1, 2, 31, 32, 33, 62, 63, 64, 65, 126, 127, 128, 129, 200};

    private final Random random;

    private RandomScalars(long seed) {
        random = new Random(seed);
    }

    /** Checks a property on a fixed sequence of draws. */
    static void forAll(int tries, Consumer<RandomScalars> property) {
        RandomScalars draws = new RandomScalars(tries);
        for (int i = 0; i < tries; i++) {
            property.accept(draws);
        }
    }

    int between(int least, int greatest) {
        return least + random.nextInt(greatest - least + 1);
    }

    boolean coin() {
        return random.nextBoolean();
    }

    private int width() {
        return coin() ? EDGE_WIDTHS[random.nextInt(EDGE_WIDTHS.length)] : between(1, coin() ? 12 : 70);
    }

    FixedFormat integerFormat() {
        return coin() ? FixedFormat.apInt(width()) : FixedFormat.apUint(width());
    }

    FixedFormat format() {
        if (between(0, 4) == 0) {
            return integerFormat();
        }
        int width = width();
        boolean signed = between(0, 2) > 0;
        int fractionBits = coin() ? between(-1, 3) : coin() ? between(0, width) : between(-70, width + 70);
        return new FixedFormat(
                false,
                signed,
                width,
                width - fractionBits,
                List.of(Quantization.values()).get(between(0, 6)),
                List.of(Overflow.values()).get(between(0, signed ? 4 : 3)),
                coin() ? 0 : between(0, coin() ? Math.min(width, 2) : width));
    }

    /** Random bits, or a few runs of ones and zeros. */
    BigInteger bits(int width) {
        if (between(0, 2) == 0) {
            return new BigInteger(width, random);
        }
        BigInteger bits = BigInteger.ZERO;
        for (int runs = between(0, 3); runs > 0; runs--) {
            int length = coin() ? between(0, width) : width - between(0, 1);
            bits = bits.xor(BigInteger.ONE.shiftLeft(length).subtract(BigInteger.ONE));
        }
        return bits;
    }

    Fixed value(FixedFormat format) {
        return format.fromBits(bits(format.width()));
    }

    Fixed value() {
        return value(format());
    }
}
