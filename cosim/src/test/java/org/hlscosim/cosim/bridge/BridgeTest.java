package org.hlscosim.cosim.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.hlscosim.cosim.Shell;
import org.hlscosim.cosim.cli.Cli;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs the scenarios of {@code scenarios.cpp}, each in a process of its own. */
class BridgeTest {

    private static final Path SOURCES = Cli.ROOT.resolve("cosim/src/test/cpp/client");
    private static final Path TALLY = Cli.ROOT.resolve("cosim/src/test/resources/org/hlscosim/cosim/bridge/Tally.java");

    @TempDir
    private static Path built;

    @TempDir
    private Path folder;

    @BeforeAll
    static void build() throws IOException, InterruptedException {
        Shell.run(built, """
                strict="-Wall -Wextra -Werror $(hlscosim flags)"
                g++ -x c -std=gnu99 -c '%1$s/from_c.c' $strict
                g++ -std=c++14 '%1$s/scenarios.cpp' from_c.o $strict
                """.formatted(SOURCES)).expect(0);
    }

    private Cli.Result run(String variables, String scenario) throws IOException, InterruptedException {
        return Shell.run(
                folder,
                "ulimit -c 0 -S -s 8192; exec env %s '%s/a.out' %s '%s'".formatted(variables, built, scenario, TALLY));
    }

    @Test
    void theCInterfaceRunsAndRefusesNullPointers() throws IOException, InterruptedException {
        assertThat(run("", "c").expect(0).out())
                .containsSubsequence(
                        "2 the kernel's name is a null pointer",
                        "2 the golden is not open",
                        "0 \n2 the array of ports is a null pointer",
                        "2 nothing is expected",
                        "0 \nsum 7fff0004\n0 \n");
    }

    @Test
    void badInputSaysWhatToDoAndChangesNothing() throws IOException, InterruptedException {
        assertThat(run("", "bad-input").expect(0).out())
                .containsSubsequence(
                        "2 unknown kernel \"vmacc\"; did you mean vmac?",
                        "2 vmac: unknown configuration key \"DATA_W\"; did you mean DATA_BW?",
                        "2 \"DATA_BW\": expected NAME=VALUE",
                        "2 cannot read gone.jar: no such file",
                        "2 mem is a null pointer",
                        "3 vmac: the golden refuses it with fault bounds",
                        "make the buffer larger",
                        "2 mem has words of 128 bits in this configuration, but those of the variable have 64",
                        "2 unknown port \"men\"; did you mean mem?",
                        "2 bind a variable or a constant to every port; missing: op, reduce",
                        "3 vmac: the golden refuses it with fault alignment",
                        "3 vmac: the golden refuses it with fault argument (y_addr = -4 is outside",
                        "2 mem is written by this call, but was bound to a constant",
                        "2 mem has room for 1 words, but this call needs",
                        "2 cannot record to \".\", which is a folder",
                        "untouched 120");
    }

    @Test
    void aMissingJvmIsAnErrorValue() throws IOException, InterruptedException {
        assertThat(run("HLSCOSIM_JAVA_HOME=no-jdk", "open").expect(0).out())
                .startsWith("2 cannot load a JVM: no-jdk/lib/server/libjvm.so")
                .contains("set HLSCOSIM_JAVA_HOME");
        assertThat(run("HLSCOSIM_JAVA_OPTS=-Xmx1k", "open").expect(0).out()).startsWith("2 the JVM does not start");
        assertThat(run("JAVA_HOME=no-jdk", "open").expect(0).out()).isEqualTo("0 \n");
    }

    @Test
    void aJavaFileKeepsItsStateOverStreamsAndItsOutputKeepsItsPlace() throws IOException, InterruptedException {
        Cli.Result result = run("", "streams").expect(0);

        assertThat(result.out())
                .containsSubsequence(
                        "total -3 out 4093 left 0\ntotal -6 out 4090 left 0\n",
                        "1 FAIL tally  case 3",
                        "out length   expected 1   got 0",
                        "return   expected -9   got -6",
                        "cause: stream",
                        "2 gain is ap_fixed<8,5>, but the variable is an integer",
                        "before\nfrom Java\n4 tally: the golden threw java.lang.IllegalStateException: no luck");

        result.again().expect(1);
        Path recorded = folder.resolve("tally.json");
        assertThat(Cli.run("replay", recorded, "--kernel", TALLY).expect(0).out())
                .contains("20 cases");
        Cli.run("replay", recorded, "--kernel", TALLY, "--source", SOURCES.resolve("tally.cpp"))
                .expect(0);
    }

    @Test
    void castsAgreeWithTheHeaders() throws IOException, InterruptedException {
        assertThat(run("", "casts").expect(0).out()).startsWith("-4\n2 cannot cast double to ap_fixed<8,3,");
    }

    @Test
    void threadsShareAGoldenAndExitFinishesTheRecording() throws IOException, InterruptedException {
        assertThat(run("", "threads").expect(7).err()).isEmpty();

        assertThat(Cli.run("replay", folder.resolve("threads.json")).expect(0).out())
                .contains("2000 cases");
    }

    @Test
    void theLocaleAndTheStackStayAndAForkIsRefused() throws IOException, InterruptedException {
        assertThat(run("LC_ALL=C.UTF-8", "surroundings").expect(0).out())
                .startsWith("locale C\nstack 6000\n2 a JVM does not survive fork()")
                .contains("2 this thread's stack is too small");
    }

    @ParameterizedTest
    @CsvSource({"segv, 139", "overflow, 139", "abort, 134", "fpe, 136", "pipe, 141", "term, 143", "own-handler, 42"})
    void aCrashLooksAsItWouldWithoutTheJvm(String scenario, int status) throws IOException, InterruptedException {
        Path kept = Files.writeString(folder.resolve("kept.json"), "earlier");

        Cli.Result result = run("--default-signal", scenario).expect(status);

        assertThat(result.out() + result.err()).isEqualTo(status == 42 ? "survived\n" : "");
        assertThat(folder.toFile().list()).containsExactly("kept.json");
        assertThat(kept).hasContent("earlier");
    }
}
