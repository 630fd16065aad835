package org.hlscosim.kernels.matmul;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hlscosim.axi.Burst;
import org.hlscosim.axi.BusTraffic;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.BuiltInKernels;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.run.Call;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Golden;
import org.hlscosim.model.run.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What both kernels share: faults, bus requests, and cases laid out around the user's arguments. */
class LaunchTest {
    private static final String LEGAL =
            "m=2 n=3 k=2 a_addr=0 b_addr=512 c_addr=1024 lda=64 ldb=64 ldc=64 n_shires=1 alpha=1 beta=0 ";

    private static ConfiguredKernel kernel(String name) {
        return ConfiguredKernel.of(BuiltInKernels.named(name), Map.of());
    }

    /** A legal call on 1536 bytes, with some arguments changed. */
    private static Case call(ConfiguredKernel kernel, String changes) {
        Map<String, String> settings = Products.settings(LEGAL + changes);
        List<Value> values = kernel.signature().arguments().stream()
                .map(port -> Objects.requireNonNull(settings.get(port.name())))
                .<Value>map(text -> text.contains(".")
                        ? new Value.Real(Double.parseDouble(text))
                        : new Value.Whole(new BigInteger(text)))
                .toList();
        int wordBits = kernel.signature().memories().get(0).wordBits();
        MemoryImage memory = MemoryImage.zeros(wordBits, 1536 * 8 / wordBits);
        return new Case(
                "", new Arguments(kernel.signature().arguments(), values), List.of(memory), List.of(), false, null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gemm  | m=0 ldc=-64                      | argument (ldc = -64 must not be negative)
            sgemm | k=0 alpha=2 a_addr=1             | size (m = 2, n = 3, k = 0: none may be 0)
            sgemm | alpha=-1 a_addr=1                | argument (alpha = -1, but the kernel supports only 1)
            sgemm | alpha=1.00000001                 | argument (alpha = 1.00000001,
            sgemm | beta=1.0e-60                     | argument (beta = 1.0E-60,
            gemm  | ldb=96 n_shires=0                | alignment (ldb = 96 is not a multiple of 64 bytes)
            gemm  | c_addr=4 n_shires=4294967297     | alignment (c_addr = 4
            gemm  | n_shires=33 lda=0                | argument (n_shires = 33 must be in 1..32)
            gemm  | n_shires=4294967297              | argument (n_shires = 4294967297
            gemm  | m=1 lda=0 c_addr=4096            | size (lda = 0 is less than the 4 bytes in a row of A)
            sgemm | m=1 n=17 ldb=128                 | size (ldc = 64 is less than the 128 bytes in a row of C)
            gemm  | k=4294967298                     | size (lda = 64
            gemm  | m=4294967298                     | bounds (A (bytes 0x0..
            gemm  | m=3 lda=9223372036854775808      | bounds (A (bytes 0x0..0x10000000000000003)
            sgemm | c_addr=18446744073709551552      | bounds (C (bytes 0xffffffffffffffc0..0x1000000000000003f)
            sgemm | c_addr=18446744073709552640      | bounds (C
            gemm  | c_addr=0 b_addr=1536             | bounds (B (bytes 0x600..0x641) ends past the memory of 1536 bytes)
            gemm  | c_addr=576                       | argument (C (bytes 0x240..0x285) must not overlap B (bytes 0x200..0x241))
            sgemm | c_addr=448                       | argument (C (bytes 0x1c0..0x23f) must not overlap B
            gemm  | lda=256 c_addr=64                | argument (C (bytes 0x40..0x85) must not overlap A
            """)
    void theFirstFaultDecides(String name, String changes, String fault) {
        ConfiguredKernel kernel = kernel(name);
        assertThat(Products.run(kernel, call(kernel, changes)).describe()).contains("fault " + fault);
    }

    @ParameterizedTest
    @ValueSource(strings = {"b_addr=0", "c_addr=640", "c_addr=1408", "beta=-0.0", "m=1 lda=18446744073709551552"})
    void theseAreLegal(String changes) {
        for (ConfiguredKernel kernel : List.of(kernel("gemm"), kernel("sgemm"))) {
            assertThat(Products.run(kernel, call(kernel, changes))).isInstanceOf(Outcome.Completed.class);
        }
    }

    @Test
    void theBusSeesEachLineOfEachTile() {
        ConfiguredKernel kernel = kernel("sgemm");
        Case call = Products.generate(kernel, "m=35 n=17 k=50", 0);
        BusTraffic expected = new BusTraffic(2 * (35 * 4 + 50 * 3), 2 * 35);
        assertThat(((Outcome.Completed) Products.run(kernel, call)).bus()).containsEntry("mem", expected);

        List<Burst> bursts = new ArrayList<>();
        Golden watched = running -> {
            running.bus("mem").listen(bursts::add);
            kernel.design().newGolden().run(running);
        };
        assertThat(((Outcome.Completed) Call.run(watched, kernel.signature(), call)).bus())
                .containsEntry("mem", expected);
        assertThat(bursts)
                .hasSize((int) (expected.readWords() + expected.writeWords()))
                .allMatch(burst -> burst.beats() == 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "m=17 n=1..40 n_shires=3",
                "lda=64 ldb=64 ldc=64",
                "k=40 lda=64..512",
                "a_addr=0 b_addr=128 c_addr=256",
                "c_addr=64",
                "a_addr=0..4096 b_addr=0..4096 c_addr=0..4096",
                "b_addr=0..1099511627776"
            })
    void casesStayLegalAroundPinnedArguments(String pins) {
        for (ConfiguredKernel kernel : List.of(kernel("gemm"), kernel("sgemm"))) {
            for (int index = 0; index <= 300; index += 2) {
                assertThat(Products.run(kernel, Products.generate(kernel, pins, index)))
                        .isInstanceOf(Outcome.Completed.class);
            }
        }
    }

    @Test
    void anIllegalPinReachesTheGolden() {
        ConfiguredKernel kernel = kernel("gemm");
        assertThat(Products.run(kernel, Products.generate(kernel, "a_addr=4", 0))
                        .describe())
                .contains("a_addr = 4 is not");
    }
}
