package org.hlscosim.fixedpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.hlscosim.fixedpoint.BulkSamples.assertElements;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import org.hlscosim.fixedpoint.BulkSamples.ScalarCasts;
import org.junit.jupiter.api.Test;

@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class ArrayTest {
    private static final FixedFormat BYTE = FixedFormat.apFixed(8, 4);

    @Property(tries = 12_000, seed = "1")
    void castsAsScalarsDo(@ForAll long seed) {
        BulkSamples samples = new BulkSamples(seed);
        FixedArray x = samples.reals(samples.format(), samples.length());
        FixedFormat target = samples.formatNear(samples.width(), x.format().fractionBits());
        ScalarCasts scalars = new ScalarCasts();
        CastCounts counts = new CastCounts();

        assertElements(x.castTo(target), x.length(), i -> x.get(i).castTo(target));
        assertElements(x.castTo(target, counts), x.length(), i -> scalars.cast(x.get(i), target));
        scalars.assertCounted(counts);
    }

    @Property(tries = 1500, seed = "2")
    void realOperatorsAgreeWithScalars(@ForAll long seed) {
        BulkSamples samples = new BulkSamples(seed);
        int n = samples.length();
        FixedArray a = samples.reals(samples.format(), n);
        FixedArray b = samples.reals(samples.format(), n);
        Fixed factor = samples.value(samples.format());

        assertElements(a.add(b), n, i -> a.get(i).add(b.get(i)));
        assertElements(a.subtract(b), n, i -> a.get(i).subtract(b.get(i)));
        assertElements(a.multiply(b), n, i -> a.get(i).multiply(b.get(i)));
        assertElements(a.multiply(factor), n, i -> a.get(i).multiply(factor));
        assertElements(a.negate(), n, i -> a.get(i).negate());
    }

    @Property(tries = 1000, seed = "3")
    void complexOperatorsAgreeWithScalars(@ForAll long seed) {
        BulkSamples samples = new BulkSamples(seed);
        int n = samples.length();
        ComplexArray a = samples.complexes(samples.format(), n);
        ComplexArray b = samples.complexes(samples.format(), n);
        Complex factor = samples.complexes(samples.format(), 1).get(0);

        assertElements(a.add(b), n, i -> a.get(i).add(b.get(i)));
        assertElements(a.subtract(b), n, i -> a.get(i).subtract(b.get(i)));
        assertElements(a.multiply(b), n, i -> a.get(i).multiply(b.get(i)));
        assertElements(a.multiply(factor), n, i -> a.get(i).multiply(factor));
        assertElements(a.negate(), n, i -> a.get(i).negate());
        assertElements(a.conjugate(), n, i -> a.get(i).conjugate());
        assertElements(a.castTo(b.format()), n, i -> a.get(i).castTo(b.format()));
        assertThat(ComplexArray.of(a.re(), a.im())).isEqualTo(a).hasSameHashCodeAs(a);
        if (n > 0) {
            ComplexArray changed = a.slice(0, n);
            Fixed im = a.get(n - 1).im();
            int bit = samples.random.nextInt(im.width());
            changed.set(n - 1, new Complex(a.get(n - 1).re(), im.withBit(bit, !im.bit(bit))));
            assertThat(changed).isNotEqualTo(a);
        }
    }

    @Property(tries = 3000, seed = "4")
    void convertsDoublesAsScalarsDo(@ForAll long seed) {
        BulkSamples samples = new BulkSamples(seed);
        int width = samples.width();
        FixedFormat format = samples.random.nextInt(10) == 0
                ? samples.format(width, samples.random.nextInt(-1100, 1200))
                : samples.format();
        FixedFormat finer = samples.format(format.width() + 5, format.fractionBits() + 3);
        double[] values = new double[samples.length()];
        for (int i = 0; i < values.length; i++) {
            double value = switch (samples.random.nextInt(12)) {
                case 0 -> Double.longBitsToDouble(samples.random.nextLong());
                case 1 -> samples.random.nextInt(-3, 4) * Double.MIN_VALUE;
                case 2 -> Math.nextUp(samples.value(finer).toDouble());
                default -> samples.value(finer).toDouble();
            };
            values[i] = Double.isFinite(value) ? value : -0.0;
        }
        ScalarCasts scalars = new ScalarCasts();
        CastCounts counts = new CastCounts();
        FixedArray array = FixedArray.of(format, values);

        assertElements(array, values.length, i -> format.valueOf(values[i]));
        assertElements(
                FixedArray.of(format, values, counts), values.length, i -> scalars.cast(Fixed.of(values[i]), format));
        scalars.assertCounted(counts);
        double[] back = array.toDoubles();
        for (int i = 0; i < back.length; i++) {
            assertThat(back[i]).isEqualTo(array.get(i).toDouble());
        }
    }

    @Test
    void convertsDoublesOnEitherSideOfWhatALaneHolds() {
        FixedFormat format = FixedFormat.parse("ap_fixed<12,12,AP_RND_CONV,AP_WRAP_SM>");
        for (int exponent = 26; exponent < 56; exponent++) {
            double power = Math.scalb(1.0, exponent);
            for (double value : new double[] {power, Math.nextDown(power), power + 2.5, -power, -power - 0.75}) {
                assertElements(FixedArray.of(format, value), 1, i -> format.valueOf(value));
            }
        }
    }

    @Property(tries = 500, seed = "5")
    void convertsPatterns(@ForAll long seed) {
        BulkSamples samples = new BulkSamples(seed);
        FixedFormat format = samples.format();
        long[] patterns = samples.random.longs(samples.length()).toArray();
        FixedArray array = FixedArray.fromBits(format, patterns);

        assertElements(array, patterns.length, i -> format.fromBits(patterns[i]));
        if (format.width() <= Long.SIZE) {
            long[] raws = array.toRawLongs();
            for (int i = 0; i < raws.length; i++) {
                assertThat(raws[i]).isEqualTo(array.get(i).rawLong());
            }
        }
    }

    @Property(tries = 15, seed = "6")
    void copiesOverlappingRunsAcrossBlocks(@ForAll long seed) {
        BulkSamples samples = new BulkSamples(seed);
        FixedArray before = samples.reals(samples.format(), 5000);
        FixedArray after = before.slice(0, 5000);
        int from = samples.random.nextInt(2400);
        int to = samples.random.nextInt(2400);

        after.copyTo(from, after, to, 2600);

        assertElements(after, 5000, i -> before.get(i >= to && i < to + 2600 ? i - to + from : i));
    }

    @Test
    void multipliesTheWidestDigits() {
        FixedArray ones = FixedArray.fromBits(FixedFormat.apUint(8000), -1);
        assertElements(ones.multiply(ones), 1, i -> ones.get(0).multiply(ones.get(0)));
    }

    @Test
    void threadsMayShareAnArrayThatCameOffTheBus() {
        ComplexArray values = new BulkSamples(1).complexes(BYTE, 3 * Block.SIZE);
        FixedFormat accumulator = FixedFormat.apFixed(32, 28);
        for (int round = 0; round < 50; round++) {
            ComplexArray shared = BulkSamples.repacked(values, 16);
            assertThat(IntStream.range(0, 4).parallel().mapToObj(thread -> shared.sum(accumulator)))
                    .containsOnly(values.sum(accumulator));
        }
    }

    @Test
    void keepsTheSymmetricMinimumOnlyInItsOwnFormat() {
        FixedFormat symmetric = BYTE.withModes(Quantization.AP_TRN, Overflow.AP_SAT_SYM);
        assertThat(FixedArray.fromBits(symmetric, 0x80).castTo(symmetric).toRawLongs())
                .containsExactly(-128);
        assertThat(FixedArray.fromBits(BYTE, 0x80).castTo(symmetric).toRawLongs())
                .containsExactly(-127);
    }

    @Test
    void equalArraysHaveOneFormatAndTheSameValues() {
        FixedArray reused = FixedArray.zeros(BYTE, 9);
        FixedArray.of(FixedFormat.apInt(8), 1, 2).castInto(reused);
        reused.castInto(reused);
        assertThat(reused)
                .isEqualTo(FixedArray.of(BYTE, 1, 2))
                .isNotEqualTo(FixedArray.of(BYTE, 1, 3))
                .isNotEqualTo(FixedArray.of(BYTE, 1))
                .isNotEqualTo(FixedArray.of(FixedFormat.apInt(8), 1, 2));
    }

    @Test
    void unpacksFromTheBuffersPositionWhateverItsOrder() {
        FixedArray array = FixedArray.zeros(FixedFormat.apInt(12), 0);
        LanePacker packer = new LanePacker(2, 1, 16);
        packer.unpack(ByteBuffer.wrap(new byte[] {9, 1, 2, 3, 4}).position(1), 0, 2, array);
        assertThat(array.toRawLongs()).containsExactly(0x201, 0x403);
        assertThatIndexOutOfBoundsException().isThrownBy(() -> packer.unpack(ByteBuffer.allocate(3), 0, 2, array));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> packer.pack(ComplexArray.of(array, array), new byte[4]))
                .withMessage("a complex ap_int<12> does not fit a lane of 16 bits");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new LanePacker(2, 3, 6))
                .withMessageStartingWith("3 lanes of 6 bits in 2 bytes");
    }

    @Test
    void refusesBadArguments() {
        FixedArray two = FixedArray.zeros(BYTE, 2);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> two.add(FixedArray.zeros(BYTE, 3)))
                .withMessage("lengths 2 and 3 must be equal");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FixedArray.of(BYTE, 1, Double.NaN))
                .withMessage("element 1: NaN has no fixed-point value");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FixedArray.of(BYTE, Double.NEGATIVE_INFINITY))
                .withMessage("element 0: -Infinity has no fixed-point value");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FixedArray.zeros(BYTE, -1))
                .withMessage("length -1 must not be negative");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FixedArray.zeros(FixedFormat.apInt(65), 1).toRawLongs())
                .withMessageContaining("ap_int<65> does not fit a long");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> two.copyTo(0, FixedArray.zeros(FixedFormat.apInt(8), 2), 0, 2))
                .withMessageContaining("cast it first");
        assertThatIndexOutOfBoundsException().isThrownBy(() -> two.get(2));
    }
}
