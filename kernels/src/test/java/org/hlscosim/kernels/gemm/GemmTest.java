package org.hlscosim.kernels.gemm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.fixedpoint.Overflow;
import org.hlscosim.fixedpoint.Quantization;
import org.hlscosim.kernels.matmul.Products;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.ElementMap;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.stimulus.Dice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GemmTest {
    private static ConfiguredKernel gemm(String settings) {
        return ConfiguredKernel.of(new Gemm(), Products.settings(settings));
    }

    private static int containerBits(FixedFormat format) {
        return IntStream.of(4, 8, 16, 32, 64)
                .filter(bits -> bits >= format.width())
                .min()
                .orElseThrow();
    }

    /** The loop on scalars, which share no code with the matrix product. */
    private static void assertMatchesScalars(ConfiguredKernel kernel, Case call) {
        GemmConfig types = GemmConfig.of(kernel.config());
        int m = (int) call.arguments().integer("m");
        int n = (int) call.arguments().integer("n");
        int k = (int) call.arguments().integer("k");
        MemoryImage expected = call.memories().get(0).copy();
        long[][] a =
                Products.View.of(expected, call, "a", containerBits(types.a())).getAll(m, k);
        long[][] b =
                Products.View.of(expected, call, "b", containerBits(types.b())).getAll(k, n);
        Products.View c = Products.View.of(expected, call, "c", containerBits(types.c()));
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                Fixed sum = types.accumulator().zero();
                for (int p = 0; p < k; p++) {
                    sum = sum.add(types.a().fromBits(a[i][p]).multiply(types.b().fromBits(b[p][j])))
                            .castTo(types.accumulator());
                }
                c.set(i, j, sum.castTo(types.c()).raw().longValue());
            }
        }
        assertThat(Products.memoryAfter(kernel, call))
                .as("%s: %s", kernel.config(), call.arguments())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @EnumSource(Quantization.class)
    void everyAccumulatorMode(Quantization quantization) {
        for (Overflow overflow : Overflow.values()) {
            String accumulator = "ap_fixed<9,4," + quantization + "," + overflow + ">";
            ConfiguredKernel kernel = gemm("A_T=ap_fixed<7,3> ACC_T=" + accumulator + " C_T=ap_fixed<9,4>");
            for (int index = 20; index < 70; index++) {
                assertMatchesScalars(kernel, Products.generate(kernel, "", index));
            }
        }
    }

    @Test
    void randomTypes() {
        Dice dice = new Dice(1, 0);
        for (int trial = 0; trial < 150; trial++) {
            FixedFormat a = anyType(dice, 64, true);
            FixedFormat b = anyType(dice, 64, true);
            ConfiguredKernel kernel = gemm("MEM_BW=" + (32 << dice.below(5)) + " A_T=" + a + " B_T=" + b + " ACC_T="
                    + anyType(dice, 150, a.integer() && b.integer()) + " C_T=" + anyType(dice, 64, true));
            for (int index = 0; index < 6; index++) {
                assertMatchesScalars(kernel, Products.generate(kernel, "", dice.below(100)));
            }
        }
    }

    private static FixedFormat anyType(Dice dice, int widest, boolean mayBeInteger) {
        int width = dice.oneIn(8) ? widest : dice.anyMagnitude(widest);
        boolean signed = dice.oneIn(2);
        if (mayBeInteger && dice.oneIn(3)) {
            return signed ? FixedFormat.apInt(width) : FixedFormat.apUint(width);
        }
        int integerBits = dice.between(-3, width + 3);
        return (signed ? FixedFormat.apFixed(width, integerBits) : FixedFormat.apUfixed(width, integerBits))
                .withModes(dice.pick(List.of(Quantization.values())), Overflow.values()[dice.below(signed ? 5 : 4)]);
    }

    /** Sums of halves into whole numbers from -4 to 3, worked by hand. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AP_RND_MIN_INF,AP_WRAP | 0.5 0.5 0.5 | 0
            AP_RND_MIN_INF,AP_WRAP | -0.5 -0.5   | -2
            AP_RND,AP_WRAP         | 0.5 0.5 0.5 | 3
            AP_RND_CONV,AP_WRAP    | 1 0.5 0.5   | 2
            AP_TRN,AP_SAT          | -4 1        | -3
            AP_TRN,AP_SAT_SYM      | -4 1        | -2
            AP_TRN,AP_SAT          | 3 3 -3      | 0
            AP_TRN,AP_SAT_ZERO     | 3 3 1       | 1
            """)
    void modesApplyAtEveryStep(String modes, String terms, byte sum) {
        ConfiguredKernel kernel =
                gemm("A_T=ap_fixed<8,7> B_T=ap_int<8> ACC_T=ap_fixed<3,3," + modes + "> C_T=ap_int<8>");
        String[] values = terms.split(" ", -1);
        Case call = Products.generate(kernel, "m=1 n=1 k=" + values.length, 0);
        for (int p = 0; p < values.length; p++) {
            Products.View.of(call.memories().get(0), call, "a", 8)
                    .set(0, p, (long) (2 * Double.parseDouble(values[p])));
            Products.View.of(call.memories().get(0), call, "b", 8).set(p, 0, 1);
        }
        assertThat((byte) Products.View.of(Products.memoryAfter(kernel, call), call, "c", 8)
                        .get(0, 0))
                .isEqualTo(sum);
    }

    @ParameterizedTest
    @ValueSource(strings = {"m=273 n=531 k=30", "m=3 n=1101 k=1300"})
    void largeProductsAreSharedAmongCores(String pins) {
        ConfiguredKernel kernel = gemm("C_T=ap_fixed<3,2>");
        assertMatchesScalars(kernel, Products.generate(kernel, pins, 1));
    }

    @Test
    void wrongBitsHaveNames() {
        String pins = "m=2 n=3 c_addr=0 ldc=64";
        assertThat(namesIn("C_T=ap_int<3>", pins, 4))
                .containsExactly(
                        "C[1][0]", "C[1][0] extension", "C[1][1]", "C[1][1] extension", "C[1][2]", "C[1][2] extension");
        assertThat(namesIn("MEM_BW=32 C_T=ap_int<40>", pins, 21)).containsExactly("C[1][2] high half");
        assertThat(namesIn("", pins, 1)).isEmpty();
        assertThat(namesIn("", pins, 8)).isEmpty();
    }

    private static List<String> namesIn(String settings, String pins, int word) {
        ConfiguredKernel kernel = gemm(settings);
        return kernel
                .design()
                .elements()
                .orElseThrow()
                .fieldsIn(Products.generate(kernel, pins, 0), "mem", word)
                .stream()
                .map(ElementMap.Field::name)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MEM_BW=96        | MEM_BW=96 must be a power of two
            C_T=ap_int<65>   | C_T=ap_int<65> does not fit the widest container
            ACC_T=ap_int<32> | only if A_T and B_T are, but A_T=ap_fixed<12,4>
            """)
    void illegalConfigurationsAreNamed(String settings, String message) {
        assertThatThrownBy(() -> gemm(settings))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
