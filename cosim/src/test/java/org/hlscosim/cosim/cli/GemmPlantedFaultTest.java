package org.hlscosim.cosim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Faults in the twins of the two matrix products. The default run must catch each. */
class GemmPlantedFaultTest {
    @TempDir
    private Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '#', textBlock = """
            product rounded first # gemm.cpp     # a[i][p] * b[p][j]  # acc_t(a[i][p] * b[p][j]) # C\\[\\d+\\]\\[\\d+\\] \\(mem word
            symmetric accumulator # gemm.cpp     # typedef ACC_T      # typedef ap_fixed<16,7,AP_RND_CONV,AP_SAT_SYM> # C\\[
            sign not extended     # containers.h # has_sign<T>::value # false                    # \\] extension
            padding cleared       # containers.h # end - bit < WORD_W # false                    # stray-write
            last minion idle      # gemm.cpp     # minion < MINIONS   # minion < MINIONS - 1     # C\\[
            last shire idle       # gemm.cpp     # shire < shires     # shire < shires && shire < 31 # n_shires=32
            16-bit stride         # gemm.cpp     # uint64_t ldb       # uint16_t ldb             # C\\[
            """)
    void gemm(String name, String file, String good, String bad, String report) throws IOException {
        assertThat(new PlantedFault(file, good, bad).caughtBy("gemm", "gemm.cpp", folder))
                .as(name)
                .containsPattern(report);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '#', textBlock = """
            each slice starts anew # sgemm.cpp    # first_slice && p == 0          # p == 0
            minus zero skips       # sgemm.cpp    # a[i][p] != 0                   # a[i][p] << 1 != 0
            not fused              # sgemm.cpp    # mul_add(a[i][p], b[p][j],      # mul_add(f32::mul(a[i][p], b[p][j]), 0x3f800000,
            starts from plus zero  # tensor_fma.h # mul_add(a, b, SIGN)            # mul_add(a, b, 0)
            flush before rounding  # tensor_fma.h # biased < 1                     # scale + 3 - zeros < 1
            no sticky bit          # tensor_fma.h # kept | (kept << distance != x) # kept
            """)
    void sgemm(String name, String file, String good, String bad) throws IOException {
        assertThat(new PlantedFault(file, good, bad).caughtBy("sgemm", "sgemm.cpp", folder))
                .as(name)
                .containsPattern("C\\[\\d+\\]\\[\\d+\\]( padding)? \\(mem word .* expected .* \\(0x\\w{8}\\)");
    }
}
