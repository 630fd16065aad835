package org.hlscosim.cosim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.hlscosim.cosim.Shell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GemmCommandTest {
    private static final List<String> SIX_TILES = List.of("--arg", "m=40", "--arg", "n=17", "--arg", "n_shires=4");

    @TempDir
    private Path folder;

    @Test
    void describeReportsEachShire() {
        assertThat(Cli.run("describe", "sgemm").expect(0).out())
                .contains("add --arg m=VALUE --arg n=VALUE --arg n_shires=VALUE");
        assertThat(Cli.run("describe", "sgemm", SIX_TILES).expect(0).out())
                .contains("3 x 2 tiles in blocks of 2")
                .containsPattern("\n +0 +2 +2 +1 +16 +40 *\n")
                .containsPattern("\n +2 +2 +2 +1 +8 +0 *\n +3 +0 +0 +0 +0 +0 *\n");
        assertThat(Cli.run("describe", "gemm", SIX_TILES, "--json", "-")
                        .expect(0)
                        .out())
                .containsPattern("\"a_rows_if_cyclic\" ?: ?40");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gemm --arg m=4 --arg n=4                    | give one value with --arg n_shires=VALUE
            gemm --arg m=1..4 --arg n=4 --arg n_shires=1 | give one value with --arg m=VALUE
            gemm --arg m=4 --arg n=4 --arg n_shires=33  | must be in 1..32
            gemm --arg m=4 --copy-twin twin             | do not go together
            vmac --arg n_rows=4                         | vmac has no facts about a call
            --arg m=4                                   | need a KERNEL
            """)
    void describeRefuses(String words, String message) {
        assertThat(Cli.run("describe", List.of(words.split(" ", -1))).expect(2).err())
                .contains(message);
    }

    @Test
    void containersWiderThanAWordAndModesThatNoRecordingHas() {
        Cli.run(
                        "verify",
                        "gemm",
                        "--out-dir",
                        folder,
                        "-DMEM_BW=32",
                        "-DA_T=ap_ufixed<64,30>",
                        "-DB_T=ap_fixed<33,9>",
                        "-DACC_T=ap_fixed<70,30,AP_RND_MIN_INF,AP_WRAP_SM>",
                        "-DC_T=ap_fixed<50,20,AP_RND_ZERO,AP_WRAP,3>")
                .expect(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sgemm", "gemm '-DACC_T=ap_fixed<80,48>' '-DC_T=ap_int<64>'"})
    void aProductOf1024CubedFitsASmallHeap(String kernel) throws IOException, InterruptedException {
        Shell.run(
                        folder,
                        "HLSCOSIM_JAVA_OPTS=-Xmx256m '" + Cli.ROOT.resolve("hlscosim") + "' export " + kernel
                                + " --arg m=1024 --arg n=1024 --arg k=1024 --cases 1 --seed 1 -o large.json")
                .expect(0);
        assertThat(folder.resolve("large.json")).isNotEmptyFile();
    }
}
