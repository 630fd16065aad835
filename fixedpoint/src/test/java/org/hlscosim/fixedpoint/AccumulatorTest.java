package org.hlscosim.fixedpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.hlscosim.fixedpoint.BulkSamples.assertElements;

import java.util.Arrays;
import java.util.function.IntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import org.hlscosim.fixedpoint.BulkSamples.ScalarCasts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class AccumulatorTest {
    @Property(tries = 5000, seed = "1")
    void realStepsAgreeWithScalars(@ForAll long seed) {
        BulkSamples samples = new BulkSamples(seed);
        FixedFormat aFormat = samples.format();
        FixedFormat bFormat = samples.format();
        boolean products = samples.random.nextInt(4) > 0;
        FixedFormat format = samples.accumulatorFor(products ? aFormat.productFormat(bFormat) : aFormat);
        CastCounts counts = samples.random.nextInt(4) == 0 ? new CastCounts() : null;
        ScalarCasts scalars = new ScalarCasts();
        FixedAccumulator row = new FixedAccumulator(format, counts);
        FixedArray out = FixedArray.zeros(format, 0);
        for (int use = 0; use < 2; use++) {
            int n = samples.length() / 2;
            Fixed[] expected = new Fixed[n];
            Arrays.fill(expected, format.zero());
            row.reset(n);
            for (int step = samples.random.nextInt(10); step > 0; step--) {
                FixedArray a = samples.reals(aFormat, n);
                FixedArray b = samples.reals(bFormat, n);
                boolean product = products ^ (samples.random.nextInt(20) == 0);
                if (product) {
                    row.addProduct(a, b);
                } else {
                    row.add(a);
                }
                Arrays.setAll(
                        expected,
                        i -> scalars.cast(expected[i].add(product ? a.get(i).multiply(b.get(i)) : a.get(i)), format));
                if (samples.random.nextInt(10) == 0) {
                    row.castInto(out);
                }
            }
            row.castInto(out);
            assertElements(out, n, i -> expected[i]);
        }
        if (counts != null) {
            scalars.assertCounted(counts);
        }
    }

    @Property(tries = 3000, seed = "2")
    void complexStepsAgreeWithScalars(@ForAll long seed) {
        BulkSamples samples = new BulkSamples(seed);
        FixedFormat aFormat = samples.format();
        FixedFormat bFormat = samples.random.nextBoolean() ? aFormat : samples.format();
        FixedFormat format = samples.accumulatorFor(aFormat.productFormat(bFormat));
        int n = samples.length();
        int operation = samples.random.nextInt(5);
        Complex[] expected = new Complex[n];
        Arrays.fill(expected, Complex.zero(format));
        ComplexAccumulator row = new ComplexAccumulator(format);
        row.reset(n);
        for (int step = samples.random.nextInt(7); step > 0; step--) {
            IntFunction<Complex> term = step(
                    row,
                    operation,
                    samples.complexes(aFormat, n),
                    samples.complexes(bFormat, n),
                    samples.complexes(bFormat, 1).get(0));
            Arrays.setAll(expected, i -> expected[i].add(term.apply(i)).castTo(format));
        }
        ComplexArray out = ComplexArray.zeros(samples.formatNear(samples.width(), format.fractionBits()), 3);
        row.castInto(out);
        assertElements(out, n, i -> expected[i].castTo(out.format()));
        ComplexArray whole = ComplexArray.zeros(format, 0);
        row.castInto(whole);
        assertElements(whole, row.length(), i -> expected[i]);
    }

    private static IntFunction<Complex> step(
            ComplexAccumulator row, int operation, ComplexArray a, ComplexArray b, Complex alpha) {
        switch (operation) {
            case 0 -> row.add(a);
            case 1 -> row.addProduct(a, alpha);
            case 2 -> row.addProduct(a, b);
            default -> row.addProductWithConjugate(a, operation == 3 ? a : b);
        }
        return i -> switch (operation) {
            case 0 -> a.get(i);
            case 1 -> a.get(i).multiply(alpha);
            case 2 -> a.get(i).multiply(b.get(i));
            default -> a.get(i).multiply((operation == 3 ? a : b).get(i).conjugate());
        };
    }

    @ParameterizedTest
    @CsvSource({"9,40", "16,40", "16,48", "16,80", "18,48", "26,80", "29,64", "29,90", "32,80", "64,200"})
    void longRunsOfExtremeTermsStayExact(int dataBits, int accumulatorBits) {
        FixedFormat data = FixedFormat.apInt(dataBits);
        FixedFormat format = FixedFormat.apInt(accumulatorBits);
        long[] limits = {data.min().rawLong(), data.max().rawLong(), -1};
        ComplexArray a = ComplexArray.of(FixedArray.fromBits(data, limits), FixedArray.fromBits(data, limits));
        ComplexArray b = ComplexArray.of(a.re(), FixedArray.fromBits(data, limits[0], limits[0], 0));
        int steps = 8 * TermSum.MAX_TERMS + 5;
        ComplexAccumulator row = new ComplexAccumulator(format);
        ComplexArray offTheBusA = BulkSamples.repacked(a, 2 * dataBits);
        ComplexArray offTheBusB = BulkSamples.repacked(b, 2 * dataBits);
        row.reset(3);
        for (int step = 0; step < steps; step++) {
            boolean early = step < steps / 2;
            row.addProductWithConjugate(early ? a : offTheBusA, early ? b : offTheBusB);
        }
        ComplexArray out = ComplexArray.zeros(format, 0);
        row.castInto(out);
        assertElements(
                out,
                3,
                i -> a.get(i)
                        .multiply(b.get(i).conjugate())
                        .multiply(Fixed.of(steps))
                        .castTo(format));
    }

    @Property(tries = 2500, seed = "3")
    void sumsAndDotProductsAgreeWithScalars(@ForAll long seed) {
        BulkSamples samples = new BulkSamples(seed);
        int n = samples.length();
        ComplexArray a = samples.complexes(samples.format(), n);
        ComplexArray b = samples.complexes(samples.format(), n);
        FixedFormat forSum = samples.accumulatorFor(a.format());
        FixedFormat forDot = samples.accumulatorFor(a.format().productFormat(b.format()));
        ScalarCasts scalars = new ScalarCasts();
        Complex sum = Complex.zero(forSum);
        Complex dot = Complex.zero(forDot);
        Fixed realDot = forDot.zero();
        for (int i = 0; i < n; i++) {
            sum = scalars.cast(sum.add(a.get(i)), forSum);
            dot = scalars.cast(dot.add(a.get(i).multiply(b.get(i))), forDot);
            realDot = realDot.add(a.get(i).re().multiply(b.get(i).re())).castTo(forDot);
        }
        CastCounts counts = new CastCounts();

        assertThat(a.sum(forSum)).isEqualTo(a.sum(forSum, counts)).isEqualTo(sum);
        assertThat(a.dot(b, forDot)).isEqualTo(a.dot(b, forDot, counts)).isEqualTo(dot);
        assertThat(a.re().sum(forSum)).isEqualTo(sum.re());
        assertThat(a.re().dot(b.re(), forDot)).isEqualTo(realDot);
        scalars.assertCounted(counts);
    }

    @Test
    void termsOfOneWidthFromOtherFormatsDoNotShareLanes() {
        FixedFormat signed = FixedFormat.apInt(16);
        FixedArray lowest = FixedArray.of(signed, -32768);
        FixedArray highest = FixedArray.of(FixedFormat.apUint(16), 65535);
        ComplexArray a = ComplexArray.of(lowest, lowest);
        ComplexAccumulator row = new ComplexAccumulator(FixedFormat.apInt(48));
        row.reset(1);
        row.addProduct(a, a);
        row.addProduct(a, ComplexArray.of(highest, highest));
        ComplexArray out = ComplexArray.zeros(row.format(), 0);
        row.castInto(out);
        assertThat(out.im().toRawLongs()).containsExactly(2L * 32768 * (32768 - 65535));
    }

    @Test
    void refusesAnOperandOfAnotherLength() {
        FixedAccumulator row = new FixedAccumulator(FixedFormat.apInt(8));
        row.reset(2);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> row.add(FixedArray.zeros(row.format(), 1)))
                .withMessage("lengths 2 and 1 must be equal");
    }
}
