package org.hlscosim.cosim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.hlscosim.cosim.build.Tool;
import org.hlscosim.cosim.cli.Cli;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.golden.files.WholeFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the machine does to a run: full disks, signals, closed pipes, odd paths and locales. */
class MishapTest {
    @TempDir
    private Path folder;

    @Test
    void aReportThatIsNeverWrittenLeavesNoEarlierPass() throws IOException {
        Path vectors = folder.resolve("v.json");
        Path page = Files.writeString(folder.resolve("r.html"), "an earlier run's verdict");
        Cli.run("export", "vmac", "--cases", 2, "-o", vectors).expect(0);
        assertThat(Cli.run("replay", vectors, "--junit", "/dev/full", "--html", page)
                        .expect(2)
                        .err())
                .startsWith("hlscosim: cannot write /dev/full: ")
                .doesNotContain("Exception");
        assertThat(page).content().contains("the run did not finish");
    }

    @Test
    void aCompilerThatLacksRoomOrIsKilledSaysNothingOfTheCode() {
        Tool shell = new Tool(List.of("sh", "-c"), "");
        Map.of(
                        "echo 'as: No space left on device' >&2; exit 1",
                        true,
                        "kill -9 $$",
                        true,
                        "echo 'a.cpp:1: error: no' >&2; exit 1",
                        false)
                .forEach((script, machine) -> assertThatThrownBy(() -> shell.run("compile", List.of(script)))
                        .matches(failure -> FileProblem.isBehind(failure) == machine, script));
    }

    @Test
    void anExportEndsWithItsReader() throws IOException, InterruptedException {
        assertThat(Shell.run(folder, "timeout 100 hlscosim export vmac --cases 9000000000 -o - | head -1")
                        .expect(2)
                        .err())
                .contains("cannot write to standard output");
    }

    @Test
    void aFindingInAPipeIsReported() throws IOException, InterruptedException {
        String vectors =
                Cli.run("export", "vmac", "--cases", 1, "-o", "-").expect(0).out();
        Files.writeString(folder.resolve("v.json"), vectors.replaceFirst("\"after\":\\[\"\\w+", "\"after\":[\"0x5"));
        assertThat(Shell.run(folder, "hlscosim replay <(cat v.json)").expect(1).out())
                .contains("FAIL vmac  case 1");
    }

    /** The testbench holds the pipe open, so the script ends only when it does. */
    @Test
    void aTestbenchEndsWithItsKilledParent() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("tb.c"), """
                #include <stdio.h>
                #include <unistd.h>
                int main() { sleep(1); printf("%d\\n", getppid()); fflush(stdout); sleep(100); puts("orphan"); }
                """);
        assertThat(Shell.run(folder, "hlscosim csim tb.c | { read -r parent; kill -9 $parent; cat; }")
                        .expect(137)
                        .out())
                .isEmpty();
    }

    @Test
    void aKernelThatAllocatesWithoutEndIsStopped() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("hog.cpp"), """
                #include <stdlib.h>
                int hog() { for (;;) *static_cast<volatile char*>(malloc(4096)) = 1; }
                """);
        assertThat(Shell.run(
                                folder,
                                "ulimit -d 4000000; HLSCOSIM_JAVA_OPTS=-Xmx128m HLSCOSIM_KERNEL_MIB=1 hlscosim verify hog.cpp --cases 1")
                        .expect(1)
                        .out())
                .contains("took over 1 MiB of memory without returning");
    }

    @Test
    void flagsPassThroughAShellWhereverTheCacheLies() throws IOException {
        Map<String, String> variables = Map.of("HLSCOSIM_CACHE", folder + "/my $cache", "TMPDIR", folder.toString());
        String flags = Cli.runWith(variables, "", "flags").expect(0).out();
        Path client = Path.of(flags.substring("-I".length(), flags.indexOf(' ')));
        assertThat(client.resolve("hlscosim.hpp")).exists();
        assertThat(flags).doesNotContain("$");
        assertThat(Cli.runWith(variables, "", "flags").expect(0).out()).isEqualTo(flags);

        Files.setPosixFilePermissions(client.resolveSibling(""), PosixFilePermissions.fromString("rwxrwxrwx"));
        assertThat(Cli.runWith(variables, "", "flags").expect(2).err()).contains("is not yours alone");
    }

    @Test
    void aVectorFileChoosesNoCode() throws IOException {
        String clean =
                Cli.run("export", "gemm", "--cases", 1, "-o", "-").expect(0).out();
        Map.of(
                        clean.replace("\"gemm\"", "\"gemm.cpp\""), "is no built-in kernel",
                        clean.replace("\"gemm\"", "\"Gemm.java\""), "is no built-in kernel",
                        clean.replace("\"A_T\"", "\"assert(x)\""), "unknown configuration key",
                        clean.replaceFirst("\"ap_fixed<", "\"int x; ap_fixed<"), "a type is ap_int<W>",
                        clean.replaceFirst(">\"", "> x; ap_int<8>\""), "must be",
                        clean.replaceFirst("\"MEM_BW\":\\d+", "\"MEM_BW\":\"128 -include x.h\""),
                                "must be a whole number")
                .forEach((text, message) -> {
                    Path file = folder.resolve("v.json");
                    WholeFile.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
                    assertThat(Cli.runWith(Map.of("CXX", "false"), "", "replay", file, "--on", "csim")
                                    .expect(2)
                                    .err())
                            .contains(message);
                });
    }

    /** Turkish has both a decimal comma and an I whose lower case is not i. */
    @Test
    void outputIsTheSameInTurkish() {
        Locale before = Locale.getDefault();
        for (String command : List.of(
                "sweep gemm -D ACC_T=ap_fixed<12..13,7,AP_RND_INF> --distribution GAUSSIAN --max-error 99.5",
                "sweep vmac --arg op=INNER_PROD --csv -",
                "timing vmac",
                "timing vmac --vcd -",
                "export sgemm --cases 2 -o -",
                "describe gemm --json -",
                "calc ap_fixed<8,3,AP_RND_INF>(1.26E0)")) {
            List<String> words = List.of(command.split(" ", -1));
            Cli.Result usual = Cli.run(words).expect(0);
            try {
                Locale.setDefault(Locale.forLanguageTag("tr-TR"));
                assertThat(Cli.run(words)).isEqualTo(usual);
            } finally {
                Locale.setDefault(before);
            }
        }
    }
}
