package org.hlscosim.fixedpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.hlscosim.fixedpoint.BulkSamples.assertElements;

import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;
import org.hlscosim.fixedpoint.BulkSamples.ScalarCasts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class MatrixTest {
    @Property(tries = 2500, seed = "1")
    void realProductsAgreeWithScalars(@ForAll long seed) {
        BulkSamples samples = new BulkSamples(seed);
        int m = samples.random.nextInt(6);
        int k = samples.random.nextInt(20);
        int n = samples.random.nextInt(6);
        FixedMatrix a = FixedMatrix.of(m, k, samples.reals(samples.format(), m * k));
        FixedMatrix b = FixedMatrix.of(k, n, samples.reals(samples.format(), k * n));
        checkProduct(a, b, samples.accumulatorFor(a.format().productFormat(b.format())));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
                    131; 5; 323; ap_fixed<16,6>; ap_fixed<40,20>
                    320; 2; 330; ap_fixed<16,6>; ap_fixed<18,8,AP_RND,AP_SAT>
                    1; 3; 2800; ap_fixed<7,2>; ap_fixed<9,3,AP_RND_CONV,AP_WRAP>
                    2100; 3; 1; ap_ufixed<33,2>; ap_fixed<40,3,AP_RND_INF,AP_SAT_SYM>
                    3; 1100; 9; ap_fixed<32,16>; ap_fixed<80,48>
                    5; 2100; 3; ap_fixed<16,6>; ap_fixed<18,8,AP_RND,AP_SAT>
                    40; 130; 2; ap_fixed<33,6>; ap_fixed<80,26>
                    34; 3; 35; ap_uint<64>; ap_uint<128>
                    """)
    void productsSpanPanelsAndBlocks(int m, int k, int n, String operand, String accumulator) {
        BulkSamples samples = new BulkSamples(m);
        FixedFormat format = FixedFormat.parse(operand);
        checkProduct(
                FixedMatrix.of(m, k, samples.reals(format, m * k)),
                FixedMatrix.of(k, n, samples.reals(format, k * n)),
                FixedFormat.parse(accumulator));
    }

    @Test
    void longRunsOfFullProductsStayExactAtEveryWidth() {
        long[] patterns = new long[1500];
        for (int width = 16; width <= 64; width++) {
            FixedFormat format = FixedFormat.apInt(width);
            Arrays.fill(patterns, format.max().rawLong());
            patterns[0] = 0;
            FixedArray full = FixedArray.fromBits(format, patterns);
            FixedMatrix row = FixedMatrix.of(1, 1500, full);
            checkProduct(row, row.transpose(), FixedFormat.apInt(140));
            // So many equal columns are not taken as dot products.
            FixedMatrix columns = FixedMatrix.zeros(format, 64, 1500);
            IntStream.range(0, 64).forEach(j -> columns.setRow(j, full));
            assertElements(
                    row.matmul(columns.transpose(), FixedFormat.apInt(140)).elements(),
                    64,
                    j -> full.dot(full, FixedFormat.apInt(140)));
        }
    }

    private static void checkProduct(FixedMatrix a, FixedMatrix b, FixedFormat accumulator) {
        ScalarCasts scalars = new ScalarCasts();
        CastCounts counts = new CastCounts();
        FixedMatrix product = a.matmul(b, accumulator);

        assertElements(product.elements(), a.rows() * b.columns(), index -> {
            Fixed sum = accumulator.zero();
            for (int p = 0; p < a.columns(); p++) {
                Fixed term = a.get(index / b.columns(), p).multiply(b.get(p, index % b.columns()));
                sum = scalars.cast(sum.add(term), accumulator);
            }
            return sum;
        });
        assertThat(a.matmul(b, accumulator, counts)).isEqualTo(product);
        scalars.assertCounted(counts);
    }

    @Property(tries = 800, seed = "2")
    void complexProductsAreDotProductsOfRowsAndColumns(@ForAll long seed) {
        BulkSamples samples = new BulkSamples(seed);
        int k = samples.random.nextInt(1, 8) + (samples.random.nextInt(20) == 0 ? 128 : 0);
        ComplexMatrix a = ComplexMatrix.of(3, k, samples.complexes(samples.format(), 3 * k));
        ComplexMatrix b = ComplexMatrix.of(k, 2, samples.complexes(samples.format(), 2 * k));
        FixedFormat accumulator = samples.accumulatorFor(a.format().productFormat(b.format()));

        assertElements(
                a.matmul(b, accumulator).elements(),
                6,
                index -> a.row(index / 2).dot(b.transpose().row(index % 2), accumulator));
        assertThat(a.conjugate().get(2, 0)).isEqualTo(a.get(2, 0).conjugate());
    }

    @Test
    void movesRowsAndTiles() {
        FixedFormat format = FixedFormat.apInt(8);
        FixedMatrix matrix = FixedMatrix.zeros(format, 2, 3);
        matrix.setRow(1, FixedArray.of(format, 4, 5, 6));
        matrix.set(0, 2, Fixed.of(3.9));

        assertThat(matrix).hasToString("[[0, 0, 3], [4, 5, 6]] (2x3 of ap_int<8>)");
        assertThat(matrix.tile(0, 1, 2, 2).transpose()).hasToString("[[0, 5], [3, 6]] (2x2 of ap_int<8>)");
        assertThat(matrix.multiplyElements(matrix).subtract(matrix.add(matrix)).castTo(format))
                .hasToString("[[0, 0, 3], [8, 15, 24]] (2x3 of ap_int<8>)");
    }

    @Test
    void refusesShapesThatDoNotMatch() {
        FixedFormat format = FixedFormat.apInt(8);
        FixedMatrix wide = FixedMatrix.zeros(format, 2, 3);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> wide.matmul(wide, format))
                .withMessageStartingWith("cannot multiply 2x3 by 2x3");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> wide.add(wide.transpose()))
                .withMessage("shapes 2x3 and 3x2 must be equal");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FixedMatrix.zeros(format, 1 << 16, 1 << 16))
                .withMessageStartingWith("65536x65536: ");
        wide.elements().reset(5);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> wide.get(0, 0))
                .withMessage("5 elements do not make a matrix of 2x3");
    }
}
