package org.hlscosim.kernels.sgemm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.kernels.matmul.Products;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.stimulus.Dice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SgemmTest {
    private static final ConfiguredKernel SGEMM = ConfiguredKernel.of(new Sgemm(), Map.of());

    @Test
    void generatedCasesMatchExactArithmetic() {
        for (int index = 0; index < 600; index++) {
            Case call = Products.generate(SGEMM, "m=1..3 n=1..17", index);
            int m = (int) call.arguments().integer("m");
            int k = (int) call.arguments().integer("k");
            int padded = call.arguments().integer("n") > 16 ? 32 : 16;
            MemoryImage expected = call.memories().get(0).copy();
            long[][] a = view(expected, call, "a").getAll(m, k);
            long[][] b = view(expected, call, "b").getAll(k, padded);
            for (int i = 0; i < m; i++) {
                for (int j = 0; j < padded; j++) {
                    view(expected, call, "c").set(i, j, SlowTensorUnit.dot(a[i], b, j));
                }
            }
            assertThat(Products.memoryAfter(SGEMM, call))
                    .as("%d %s", index, call.name())
                    .isEqualTo(expected);
        }
    }

    @Test
    void aLargeProductMixesOrdinaryAndSpecialRows() {
        Case call = Products.generate(SGEMM, "m=261 n=544 k=35", 0);
        MemoryImage before = call.memories().get(0);
        Dice dice = new Dice(1, 0);
        long[][] a = fill(view(before, call, "a"), 261, 35, dice);
        long[][] b = fill(view(before, call, "b"), 35, 544, dice);
        long[][] c = view(Products.memoryAfter(SGEMM, call), call, "c").getAll(261, 544);
        for (int i = 0; i < 261; i++) {
            for (int j = dice.below(40); j < 544; j += 40) {
                assertThat((int) c[i][j]).as("C[%d][%d]", i, j).isEqualTo(SlowTensorUnit.dot(a[i], b, j));
            }
        }
    }

    private static long[][] fill(Products.View matrix, int rows, int columns, Dice dice) {
        List<Float> specials = List.of(0f, -0f, Float.MIN_VALUE, Float.NaN, Float.NEGATIVE_INFINITY, 1e-30f);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                float value = dice.oneIn(100) ? dice.pick(specials) : dice.bits() * 0x1p-62f;
                matrix.set(row, column, Float.floatToRawIntBits(value));
            }
        }
        return matrix.getAll(rows, columns);
    }

    /** The least operands that count as ordinary cancel to 2^-126; half of one of them leaves a subnormal. */
    @ParameterizedTest
    @CsvSource({"0x1p-40, 0x1p-126", "0x1p-41, 0"})
    void cancellationAtTheEdgeOfOrdinaryData(float scale, float sum) {
        Case call = Products.generate(SGEMM, "m=1 n=1 k=2 a_addr=0 b_addr=64 ldb=64", 0);
        Products.View a = view(call.memories().get(0), call, "a");
        Products.View b = view(call.memories().get(0), call, "b");
        a.set(0, 0, Float.floatToRawIntBits(-0x1.000004p0f * scale));
        b.set(0, 0, Float.floatToRawIntBits(0x1p-40f));
        a.set(0, 1, Float.floatToRawIntBits(0x1.000002p0f * scale));
        b.set(1, 0, Float.floatToRawIntBits(0x1.000002p-40f));
        assertThat(view(Products.memoryAfter(SGEMM, call), call, "c").get(0, 0))
                .isEqualTo(Float.floatToRawIntBits(sum));
    }

    private static Products.View view(MemoryImage image, Case call, String letter) {
        return Products.View.of(image, call, letter, Float.SIZE);
    }
}
