package org.hlscosim.cosim.subject;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.hlscosim.cosim.Shell;
import org.hlscosim.cosim.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each shape of argument passes against itself, and its planted fault is named. */
class OwnKernelShapesTest {
    private static final Path KERNELS = Cli.ROOT.resolve("cosim/src/test/resources/kernels");

    @TempDir
    private Path folder;

    private Path faulty(String file) throws IOException {
        return Files.writeString(folder.resolve(file), "#define BUG 1\n" + Files.readString(KERNELS.resolve(file)));
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', textBlock = """
            shapes.cpp | scalars                 | --seed=1      | e[1]                                          | e[0] (
            shapes.cpp | arrays                  | --seed=1      | x[12]; y[3]; z[2]; p[10]                      | y[2] (
            shapes.cpp | structs                 | --seed=1      | lanes[2]                                      | echo
            shapes.cpp | counted                 | --seed=1      | in takes 2*n; out is an output; n in 1..32    | out[0] (
            shapes.cpp | framed                  | --seed=1      | in takes 1..320; out is an output             | .last (
            shapes.cpp | bursts                  | --seed=1      | port[4]                                       | port[3] (
            shapes.cpp | delayed                 | --seed=1      | PASS delayed                                  | return
            shapes.cpp | dsp::total<3,ap_int<9>> | --seed=1      | x[6]                                          | return
            plain.c    | plain                   | --depth=out=1 | x[n]; out[1]                                  | out[0].class[1] (
            """)
    void shape(String file, String top, String flag, String ports, String wrong) throws IOException {
        Path good = KERNELS.resolve(file);
        List<Object> flags = List.of("--top", top, "--reference", good, flag, "--out-dir", folder);
        assertThat(Cli.run("verify", good, flags, "--self-check").expect(0).out())
                .contains(ports);
        assertThat(Cli.run("verify", faulty(file), flags).expect(1).out()).contains(wrong);
    }

    /** Both sides of a self-check share the glue, so only values worked out by hand can show a fault in it. */
    @Test
    void valuesReachTheKernelAsTheVectorFormatSays() throws IOException {
        Path vectors = Files.writeString(folder.resolve("v.json"), """
                {"format":"hlscosim-vectors","version":1,"kernel":"scalars","config":{},"cases":[
                {"args":{"a":-3,"b":"0x200000000000000001","c":1.5,"arg4":-1},
                 "memory":{"e":{"before":["0x00"],"after":["0xfd"]}},
                 "results":{"d":"0x4008000000000000","return":"0xfffffff9ffffffffffffffffd"}}]}
                """);
        Cli.run("replay", vectors, "--kernel", KERNELS.resolve("shapes.cpp"), "--top", "scalars")
                .expect(0);

        // From bit 0: valid, mode DOWN, level -3, length 5, then four 12-bit parts of the gains.
        String command = "0xabc123456789bfffffffa03";
        Files.writeString(vectors, """
                {"format":"hlscosim-vectors","version":1,"kernel":"structs","config":{},"cases":[
                {"args":{"command":"%1$s","sum":"0x3f80000000000000"},
                 "memory":{"lanes":{"before":["0x7fff000300020001","0x0001ffff00100010"],
                                    "after":["0x7fff000300020001","0x8000000200120011"]}},
                 "results":{"echo":"%1$s","sum":"0x40c00000c0400000"}}]}
                """.formatted(command));
        Cli.run("replay", vectors, "--kernel", KERNELS.resolve("shapes.cpp"), "--top", "structs")
                .expect(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"framed", "delayed"})
    void exportedVectorsAndTestbenchesTellTheKernelFromAFaultyOne(String top) throws IOException, InterruptedException {
        Path good = KERNELS.resolve("shapes.cpp");
        Path bad = faulty("shapes.cpp");
        Path vectors = folder.resolve("v.json");
        Cli.run("export", good, "--top", top, "-o", vectors, "--cases", 300).expect(0);
        Cli.run("replay", vectors, "--kernel", good, "--top", top).expect(0);
        Cli.run("replay", vectors, "--kernel", bad, "--top", top)
                .expect(1)
                .again()
                .expect(1);

        Cli.run("export", good, "--top", top, "-o", folder.resolve("tb.cpp"), "--format", "cpp")
                .expect(0);
        String build = "g++ -I '" + Cli.ROOT + "/cosim/src/main/cpp/portable' tb.cpp -o tb";
        Shell.run(folder, build + " && ./tb").expect(1);
        Files.copy(good, bad, StandardCopyOption.REPLACE_EXISTING);
        Shell.run(folder, build + " && ./tb").expect(0);
    }
}
