package org.hlscosim.cosim.csim;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.hlscosim.cosim.cli.Cli;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the loads and stores of unmodified C++ show. */
class BusTraceTest {
    private static final String MOVER = """
            #include <cstring>
            void mover(const int in[40], int out[40], int how, int n) {
              int local[64] = {};
              if (how == 0) memcpy(local, in + 2, n * sizeof(int));
              if (how == 1) memset(out + 2, 0, n * sizeof(int));
              if (how == 2) out[n + 1] = out[n + 1] + 1;
              if (how == 3) local[0] = in[38 - n];
              out[5] = local[0];
            }
            """;

    @TempDir
    private Path folder;

    private Cli.Result move(int how, int count) throws IOException {
        Path source = Files.writeString(folder.resolve("mover.cpp"), MOVER);
        return Cli.run(
                "verify",
                source,
                "--checks-only",
                "--cases=5",
                "--arg=how=" + how,
                "--arg=n=" + count,
                "--out-dir",
                folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            0 # in[2..39] needs depth=40; out[5..5] needs depth=6 # in[40]  # 4
            1 # in not at all; out[2..39] needs depth=40                      # out[40] # 5
            2 # out[5..39] needs depth=40                                         # out[40] # 6
            3 # in[0..0] needs depth=1;                                                            # in[-1]  # 7
            """)
    void theExtentIsReportedAndOneElementMoreIsAFinding(int how, String extent, String stray, int line)
            throws IOException {
        assertThat(move(how, 38).expect(0).out()).contains(extent);
        assertThat(move(how, 39).expect(1).out())
                .contains("cause: out-of-bounds", "touched " + stray, "at mover.cpp:" + line);
    }

    /** No stray value reaches the output, so only the gaps around the arrays can tell. */
    @Test
    void oneElementPastAnArrayOfTheKernelsOwnIsAFinding() throws IOException {
        String text = """
                #include <ap_fixed.h>
                #include <cstring>
                __attribute__((noipa)) void use(void*) {}
                int own(int how, int n) {
                  static ap_fixed<18, 4> delay[8];
                  ap_uint<8> bytes[8] = {};
                  char copy[16];
                  if (how == 0) delay[n] = 0.5;
                  if (how == 1) bytes[n] = 1;
                  if (how == 2) memcpy(copy, bytes, n + 1);
                  if (how == 3) bytes[7 - n] = 1;
                  if (how == 4) try { char deep[64]; use(deep); throw 1; } catch (int) { bytes[n] = 1; }
                  use(delay), use(bytes), use(copy);
                  return how;
                }
                """;
        Path kernel = Files.writeString(folder.resolve("own.cpp"), text);
        Path plain = Files.writeString(folder.resolve("plain.cpp"), "int own(int how, int n) { return how; }");
        List<Object> verify =
                List.of("verify", kernel, "--top=own", "--reference", plain, "--max-findings=1", "--out-dir", folder);
        Cli.run(verify, "--arg=how=0..4", "--arg=n=0..7").expect(0);
        for (int how = 0; how < 4; how++) {
            assertThat(Cli.run(verify, "--arg=how=" + how, "--arg=n=8")
                            .expect(1)
                            .out())
                    .contains(
                            "cause: out-of-bounds",
                            how == 0 ? "a static array" : "a local array",
                            "own.cpp:" + (8 + how));
        }
    }

    @Test
    void aSanitizerThatCannotLoadIsRefusedByName() {
        assertThat(Cli.run("verify", "dma-copy", "--cflag=-fsanitize=undefined,address")
                        .expect(2)
                        .err())
                .contains("-fsanitize=undefined,address: that sanitizer cannot be loaded");
    }

    @Test
    void aBuildWithoutHooksSaysThatCountsAreUnchecked() {
        assertThat(Cli.run("verify", "dma-copy", "--cases=9", "--cflag=-fno-sanitize=thread")
                        .expect(0)
                        .out())
                .contains("unchecked  bus counts of 9 calls")
                .doesNotContain("touched");
    }

    @Test
    @Tag("external")
    void whereCountsCannotBeHadTheWordsTouchedAreCompared() throws IOException {
        Map<String, String> clang = Map.of("CXX", "clang++");
        assertThat(Cli.runWith(clang, "", "verify", "vmac", "--cases=200")
                        .expect(0)
                        .out())
                .contains("the words touched are the golden's", "unchecked  bus counts");
        Cli.plant(
                "vmac",
                folder,
                "vmac.cpp",
                "word_t y_word = 0;\n\n",
                "word_t y_word = 0; mem[0] = mem[0] + (op == 3);\n");
        Cli.Result found =
                Cli.runWith(clang, "", "verify", "vmac", "--source", folder.resolve("vmac.cpp"), "--out-dir", folder);
        assertThat(found.expect(1).out()).contains("cause: bus-traffic", "csim writes mem[0], unlike the golden");
    }
}
