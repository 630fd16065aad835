package org.hlscosim.fixedpoint;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;

/** Seeded formats and arrays, aimed at the widths where bulk calls change lanes and at the values where casts turn. */
final class BulkSamples {
    private static final int[] EDGE_WIDTHS = {1, 2, 15, 16, 17, 28, 30, 31, 32, 33, 56, 62, 63, 64, 65, 84, 128, 130};

    final SplittableRandom random;

    BulkSamples(long seed) {
        random = new SplittableRandom(seed);
    }

    int width() {
        return switch (random.nextInt(4)) {
            case 0 -> EDGE_WIDTHS[random.nextInt(EDGE_WIDTHS.length)];
            case 1 -> random.nextInt(1, 150);
            default -> random.nextInt(1, 20);
        };
    }

    FixedFormat format() {
        int width = width();
        return format(width, random.nextInt(-3, width + 4));
    }

    /** A format whose last bit is usually close to that of the values it will take. */
    FixedFormat formatNear(int width, int fractionBits) {
        int offset = switch (random.nextInt(8)) {
            case 0 -> random.nextInt(-200, 200);
            case 1, 2 -> 0;
            case 3 -> random.nextInt(-66, 66);
            default -> random.nextInt(-12, 5);
        };
        return format(width, fractionBits + offset);
    }

    /** An accumulator that often has just enough bits for some terms of this format, or just too few. */
    FixedFormat accumulatorFor(FixedFormat term) {
        int width = random.nextBoolean() ? width() : Math.max(1, term.width() + random.nextInt(-3, 10));
        return formatNear(width, term.fractionBits());
    }

    FixedFormat format(int width, int fractionBits) {
        boolean signed = random.nextInt(4) > 0;
        if (fractionBits == 0 && random.nextBoolean()) {
            return signed ? FixedFormat.apInt(width) : FixedFormat.apUint(width);
        }
        Overflow overflow = random.nextInt(4) == 0 ? Overflow.AP_WRAP : pick(Overflow.values());
        return new FixedFormat(
                false,
                signed || overflow == Overflow.AP_WRAP_SM,
                width,
                width - fractionBits,
                pick(Quantization.values()),
                overflow,
                random.nextInt(3) == 0 ? random.nextInt(Math.min(width, random.nextBoolean() ? 2 : width) + 1) : 0);
    }

    /** Mostly short, sometimes empty, and now and then more than one block. */
    int length() {
        return random.nextInt(200) == 0 ? Block.SIZE + random.nextInt(-1, 40) : random.nextInt(24);
    }

    Fixed value(FixedFormat format) {
        BigInteger bits = BigInteger.ZERO;
        for (int done = 0; done < format.width(); done += Long.SIZE) {
            bits = bits.shiftLeft(Long.SIZE).add(BigInteger.valueOf(random.nextLong()));
        }
        int place = random.nextInt(format.width());
        BigInteger nudge = BigInteger.valueOf(random.nextInt(-1, 2));
        return switch (random.nextInt(8)) {
            case 0 -> format.min();
            case 1 -> format.max();
            case 2 -> format.fromBits(bits.shiftLeft(place).add(nudge));
            case 3 ->
                format.fromBits(BigInteger.valueOf(random.nextInt(-4, 5))
                        .shiftLeft(place)
                        .add(nudge));
            case 4 -> format.fromBits(format.fromBits(bits).raw().shiftRight(place));
            default -> format.fromBits(bits);
        };
    }

    FixedArray reals(FixedFormat format, int length) {
        FixedArray array = FixedArray.zeros(format, length);
        for (int i = 0; i < length; i++) {
            array.set(i, value(format));
        }
        return random.nextInt(4) == 0 ? repacked(array, array.format.width() + random.nextInt(40)) : array;
    }

    ComplexArray complexes(FixedFormat format, int length) {
        ComplexArray array = ComplexArray.of(reals(format, length), reals(format, length));
        return random.nextBoolean() ? repacked(array, 2 * format.width()) : array;
    }

    /** The same values as they come off a bus, which may leave them in wider lanes, or joined. */
    static <A extends ApArray<A, ?>> A repacked(A array, int laneBits) {
        int wordBytes = (laneBits + 7) / Byte.SIZE;
        LanePacker packer = new LanePacker(wordBytes, 1, laneBits);
        byte[] words = new byte[array.length() * wordBytes];
        packer.pack(array, words);
        A copy = array.empty(array.format);
        packer.unpack(ByteBuffer.wrap(words), 0, array.length(), copy);
        return copy;
    }

    <T> T pick(T[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    /** Compares formats and values. */
    static <E> void assertElements(ApArray<?, E> actual, int length, IntFunction<E> expected) {
        List<E> got = new ArrayList<>();
        List<E> wanted = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            got.add(actual.get(i));
            wanted.add(expected.apply(i));
        }
        assertThat(actual.length()).isEqualTo(length);
        assertThat(got).isEqualTo(wanted);
    }

    /** Casts one value at a time, and counts as {@link CastCounts} should. */
    static final class ScalarCasts {
        private long rounded;
        private long overflowed;

        Fixed cast(Fixed value, FixedFormat target) {
            CastReport report = value.castAndReport(target);
            rounded += report.rounded() ? 1 : 0;
            overflowed += report.overflowed() ? 1 : 0;
            return report.value();
        }

        Complex cast(Complex value, FixedFormat target) {
            return new Complex(cast(value.re(), target), cast(value.im(), target));
        }

        void assertCounted(CastCounts counts) {
            assertThat(List.of(counts.rounded(), counts.overflowed())).isEqualTo(List.of(rounded, overflowed));
        }
    }
}
