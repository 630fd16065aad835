package org.hlscosim.fixedpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hlscosim.fixedpoint.BulkSamples.assertElements;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class LanePackerTest {
    /** Packed words, read one bit at a time. */
    private record Words(ByteBuffer bytes, int wordBytes, int lanesPerWord, int laneBits) {
        BigInteger field(int lane, int offset, int width) {
            int start = lane / lanesPerWord * wordBytes * Byte.SIZE + lane % lanesPerWord * laneBits + offset;
            BigInteger value = BigInteger.ZERO;
            for (int bit = 0; bit < width; bit++) {
                int at = start + bit;
                value = (bytes.get(at / Byte.SIZE) >> (at % Byte.SIZE) & 1) == 0 ? value : value.setBit(bit);
            }
            return value;
        }

        Complex complex(int lane, FixedFormat format) {
            return new Complex(
                    format.fromBits(field(lane, 0, format.width())),
                    format.fromBits(field(lane, laneBits / 2, format.width())));
        }
    }

    @Property(tries = 4000, seed = "1")
    void movesAnyLayoutAsSingleBitsWould(@ForAll long seed) {
        BulkSamples samples = new BulkSamples(seed);
        SplittableRandom random = samples.random;
        int laneBits = random.nextBoolean() ? 2 << random.nextInt(6) : random.nextInt(2, 70);
        int lanes = random.nextBoolean() ? 1 << random.nextInt(6) : random.nextInt(1, 8);
        int least = (lanes * laneBits + 7) / Byte.SIZE;
        int wordBytes = random.nextBoolean() ? Integer.highestOneBit(2 * least - 1) : least + random.nextInt(3);
        LanePacker packer = new LanePacker(wordBytes, lanes, laneBits);
        FixedArray reals = FixedArray.zeros(formatWithin(laneBits, samples), 3);
        ComplexArray complexes = ComplexArray.zeros(formatWithin(laneBits / 2, samples), 3);
        for (int use = 0; use < 2; use++) {
            int first = random.nextBoolean() ? 0 : random.nextInt(2 * lanes + 1);
            int count = samples.length();
            byte[] noise = new byte[packer.wordsFor(first + count) * wordBytes + 5];
            random.nextBytes(noise);
            Words words = new Words(ByteBuffer.wrap(noise).position(5).slice(), wordBytes, lanes, laneBits);
            packer.unpack(words.bytes, first, count, reals);
            packer.view(words.bytes, first, count, complexes);
            FixedFormat real = reals.format();
            assertElements(reals, count, i -> real.fromBits(words.field(first + i, 0, real.width())));
            assertElements(complexes, count, i -> words.complex(first + i, complexes.format()));
            packer.pack(complexes, noise);
            Words packed = new Words(ByteBuffer.wrap(noise), wordBytes, lanes, laneBits);
            assertElements(complexes, count, i -> packed.complex(i, complexes.format()));
        }
    }

    private static FixedFormat formatWithin(int bits, BulkSamples samples) {
        return samples.format(samples.random.nextBoolean() ? bits : samples.random.nextInt(1, bits + 1), 0);
    }

    @Property(tries = 10, seed = "2")
    void accumulatesFromAViewAndLeavesItsBytesAlone(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int count = random.nextInt(1, 3 * Block.SIZE);
        byte[] bytes = new byte[(count + 2) * Integer.BYTES];
        random.nextBytes(bytes);
        Words before = new Words(ByteBuffer.wrap(bytes.clone()), 4, 1, 32);
        FixedFormat part = FixedFormat.apInt(16);
        ComplexArray a = ComplexArray.zeros(part, 0);
        ComplexArray b = ComplexArray.zeros(part, 0);
        LanePacker packer = new LanePacker(4, 1, 32);
        packer.view(ByteBuffer.wrap(bytes), 1, count, a);
        packer.view(ByteBuffer.wrap(bytes).position(8), 0, count, b);
        ComplexAccumulator row = new ComplexAccumulator(FixedFormat.apInt(40));
        row.reset(count);
        row.addProduct(a, b);
        ComplexArray out = ComplexArray.zeros(row.format(), 0);
        row.castInto(out);
        IntFunction<Complex> lane = i -> before.complex(i, part);
        assertElements(
                out, count, i -> lane.apply(i + 1).multiply(lane.apply(i + 2)).castTo(row.format()));
        a.set(0, Complex.zero(part));
        packer.unpack(ByteBuffer.allocate(4), 0, 1, b);
        assertThat(ByteBuffer.wrap(bytes)).isEqualTo(before.bytes);
    }
}
