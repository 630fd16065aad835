package org.hlscosim.cosim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
    @TempDir
    private Path folder;

    private Cli.Result verifyCopy(Object... flags) {
        return Cli.run("verify", "vmac", "--source", folder.resolve("vmac.cpp"), "--out-dir", folder, List.of(flags));
    }

    @Test
    void verifySaysWhatItUsedAndWhatItCompared() {
        Path json = folder.resolve("report.json");
        Cli.Result result =
                Cli.run("verify", "vmac", "--cases", 50, "--json", json).expect(0);
        assertThat(result.out()).startsWith("PASS vmac  50 cases (seed 1)").containsPattern("headers +portable");
        assertThat(result.err()).isEmpty();
        assertThat(json).content().contains("\"verdict\" : \"pass\"", "\"cases\" : 50", "\"findings\" : [ ]");
    }

    @Test
    void badInputReplacesAnEarlierPassInTheJson() throws IOException {
        Path json = Files.writeString(folder.resolve("report.json"), "{\"verdict\" : \"pass\"}");
        Cli.run("verify", "vmac", "-D", "DATA_BW=0", "--json", json).expect(2);
        assertThat(json).content().contains("\"verdict\" : \"unchecked\"", "\"error\" : \"vmac: DATA_BW=");
    }

    @Test
    void aRunOfIllegalCallsAloneIsUnchecked() {
        Cli.Result result = Cli.run("verify", "vmac", "--cases=9", "--arg=reduce=true", "--arg=n_cols=2000")
                .expect(2);
        assertThat(result.out()).startsWith("UNCHECKED").contains("a reduction holds MAX_COLS = 1024");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            verfy vmac                              | Did you mean: hlscosim verify
            verify vmca                             | unknown kernel "vmca"; did you mean vmac?
            verify vmac -D DATA_W=8                 | did you mean DATA_BW?
            verify vmac -D DATA_BW                  | expected NAME=VALUE
            verify vmac --cases 0                   | --cases 0: must be at least 1
            verify vmac --cases many                | --cases
            verify vmac --timeout 0                 | --timeout 0.0: must be from 0.1
            verify vmac --arg n_row=4               | did you mean n_rows?
            verify vmac --source absent.cpp         | cannot read absent.cpp: no such file
            verify vmac --ap-include /              | there is no ap_int.h and ap_fixed.h there
            export vmac -o - --arg a_addr=400000000 | above the limit of 1 GiB
            export vmac                             | Missing required option
            replay absent.json                      | cannot read absent.json: no such file
            replay .                                | cannot read .: Is a directory
            """)
    void badInputIsStatusTwoAndNamesTheCause(String command, String message) {
        assertThat(Cli.run(List.of(command.split(" ", -1))).expect(2).err()).contains(message);
    }

    @Test
    void aMissingCompilerIsNamed() {
        Map<String, String> noCompiler = Map.of("CXX", "no-such-g++");
        assertThat(Cli.runWith(noCompiler, "", "verify", "vmac").expect(2).err())
                .contains("no-such-g++", "install g++");
        assertThat(Cli.runWith(noCompiler, "", "doctor").expect(2).out()).containsPattern("PROBLEM +compiler");
        assertThat(Cli.run("doctor").expect(0).out()).containsPattern("ok +trial");
    }

    @Test
    void aCompileErrorIsShownFromItsFirstLine() throws IOException {
        Cli.plant("vmac", folder, "complex_ops.h", "T re = 0;", "T re = nought;");
        assertThat(verifyCopy().expect(2).err().lines().skip(1).findFirst().orElseThrow())
                .containsPattern("complex_ops.h:\\d+:\\d+: error: .*nought");
    }

    @Test
    void aSourceThatOverridesAKeyIsRefused() throws IOException {
        Cli.plant("vmac", folder, "vmac.h", "#ifndef ACC_BW", "#if 1");
        assertThat(verifyCopy("-D", "ACC_BW=48").expect(2).err()).contains("redefines ACC_BW as 40", "says 48");
    }

    @Test
    void aKeyThatTheSourceNeverUsesIsRefused() throws IOException {
        Cli.run("describe", "vmac", "--copy-twin", folder).expect(0);
        for (Path file : List.of(folder.resolve("vmac.h"), folder.resolve("vmac.cpp"))) {
            Files.writeString(file, Files.readString(file).replace("MAX_COLS", "MY_COLS"));
        }
        assertThat(verifyCopy("-D", "MAX_COLS=8").expect(2).err()).contains("-D MAX_COLS would have no effect");
    }

    @Test
    void aHeaderThatAppearsBesideTheSourceIsNotHiddenByTheCache() throws IOException {
        Cli.plant("vmac", folder, "complex_ops.h", "R(a.imag() + b.imag())", "R(a.imag() - b.imag())");
        Path hidden = Files.move(folder.resolve("complex_ops.h"), folder.resolve("hidden"));
        verifyCopy("--cases", 50).expect(0);
        Files.move(hidden, folder.resolve("complex_ops.h"));
        verifyCopy("--cases", 50).expect(1);
        assertThat(Cli.run("describe", "vmac", "--copy-twin", folder).expect(2).err())
                .contains("nothing was copied");
    }

    @Test
    void aHangIsAFindingOnItsCaseAndFailsAgain() throws IOException {
        Cli.plant("vmac", folder, "vmac.cpp", "a_row += a_step;", "while (rows == 3) {} a_row += a_step;");
        Cli.Result result = verifyCopy("--timeout", 0.5).expect(1);
        assertThat(result.out()).containsOnlyOnce("cause: timeout").contains("n_rows=3", "within 0.5 s");
        assertThat(result.again().expect(1).out()).contains("cause: timeout");
    }

    @Test
    void whatTheKernelPrintsStaysOutOfTheReport() throws IOException {
        Cli.plant("vmac", folder, "vmac.cpp", "const int rows =", "printf(\"chatter\\n\"); const int rows =");
        Files.writeString(
                folder.resolve("vmac.h"), "#include <stdio.h>\n" + Files.readString(folder.resolve("vmac.h")));
        Cli.Result quiet = verifyCopy("--cases", 5).expect(0);
        assertThat(quiet.out() + quiet.err()).doesNotContain("chatter");
        assertThat(verifyCopy("--cases", 5, "--show-output").expect(0).err()).isEqualTo("chatter\n".repeat(5));
    }

    @Test
    void anAgainCommandKeepsAPathAsText() throws IOException {
        Path odd = folder.resolve("it's $(here)");
        Cli.plant("vmac", odd, "vmac.cpp", "ROUND ? AP_RND :", "ROUND ? AP_TRN :");
        assertThat(Cli.run("verify", "vmac", "--source", odd.resolve("vmac.cpp"), "--out-dir", folder)
                        .expect(1)
                        .out())
                .contains("--source '" + folder + "/it'\\''s $(here)/vmac.cpp'");
    }

    @Test
    void exportIsTheSameOnAnyThreadsAndReplays() {
        Path one = folder.resolve("one.json");
        Path three = folder.resolve("three.json");
        Cli.run("export", "vmac", "-o", one, "--cases", 399, "--seed", 5, "--threads", 1)
                .expect(0);
        Cli.run("export", "vmac", "-o", three, "--cases", 399, "--seed", 5, "--threads", 3)
                .expect(0);
        assertThat(three).hasSameBinaryContentAs(one);
        assertThat(Cli.run("replay", one, "--on", "csim").expect(0).out()).contains("399 cases");
        assertThat(Cli.run("replay", one, "-D", "ACC_BW=41").expect(2).err()).contains("-D contradicts");
        assertThat(Cli.run("replay", one, "--json", one).expect(2).err()).contains("would overwrite an input");
        assertThat(Cli.run("replay", one, "--on", "golden", "--source", "x.cpp")
                        .expect(2)
                        .err())
                .contains("never run");
    }

    @Test
    void describeListsKernelsKeysAndPorts() {
        assertThat(Cli.run("describe").expect(0).out()).contains("vmac");
        assertThat(Cli.run("describe", "vmac", "-D", "DATA_BW=8").expect(0).out())
                .containsPattern("OUT_BW +8 ")
                .containsPattern("al_re +argument +-128..127");
        assertThat(Cli.run("describe", "vmac", "--json", "-").expect(0).out())
                .startsWith("{")
                .contains("\"MEM_BW\" : 128");
    }
}
