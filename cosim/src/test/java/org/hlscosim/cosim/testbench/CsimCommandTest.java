package org.hlscosim.cosim.testbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.hlscosim.cosim.Shell;
import org.hlscosim.cosim.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The testbench writes to the process's own streams, so whatever runs one goes through the launcher. */
class CsimCommandTest {

    @TempDir
    private Path folder;

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    @Test
    void runsAVitisProjectAsVitisWould() throws IOException, InterruptedException {
        write("my project/hls_config.cfg", """
                [hls]
                syn.top=scale
                syn.file=scale.c
                syn.cflags=-Iinc
                syn.file_csimflags=scale.c,-DOFFSET=1
                tb.file=tb.cpp
                tb.file=data
                tb.cflags=-std=c++0x
                csim.argv="a b"
                csim.ldflags=-lm
                """);
        write("my project/inc/gain.h", "#define GAIN 3\n");
        write("my project/scale.c", "#include <gain.h>\nint scale(int new) { return GAIN * new + OFFSET; }\n");
        write("my project/data/in.dat", "5\n");
        write("my project/tb.cpp", """
                #define HLSCOSIM_NO_IOSTREAM
                #include <ap_int.h>
                #include <stdio.h>
                #if !defined(__HLS_CSIM__) || defined(__SYNTHESIS__) || !defined(__OPTIMIZE__)
                #error wrong macros
                #endif
                extern "C" int scale(int);
                int main(int, char** argv) {
                  volatile char large[50 << 20];
                  int in = large[0] = 0;
                  if (fopen("out.dat", "r") || fscanf(fopen("data/in.dat", "r"), "%d", &in) != 1) return 9;
                  fputs("done", fopen("out.dat", "w"));
                  printf("%s %d\\n", argv[1], ap_uint<8>(scale(in)).to_int());
                  return scale(in) == 16 ? 0 : 3;
                }
                """);
        String csim = "hlscosim csim 'my project/hls_config.cfg'";

        assertThat(Shell.run(folder, csim + "; cat hlscosim-out/csim-scale-*/out.dat")
                        .expect(0)
                        .out())
                .isEqualTo("a b 16\ndone");

        write("my project/inc/gain.h", "#define GAIN 4\n");
        Cli.Result changed = Shell.run(folder, csim + " -- -x").expect(1);
        assertThat(changed.out()).isEqualTo("-x 21\n");
        assertThat(changed.err()).contains("FAIL csim  the testbench ended with status 3");
    }

    @Test
    void buildsOnceAndReportsACrashOrAnEndlessLoop() throws IOException, InterruptedException {
        write("tb.cpp", """
                #include <signal.h>
                #include <unistd.h>
                int main(int argc, char**) { return argc == SLEEPY ? pause() : raise(SIGSEGV); }
                // %s
                """.formatted(folder));
        write("cxx", "#!/bin/sh\ncase \"$*\" in *' -o '* | '-o '*) echo built >> builds ;; esac\nexec g++ \"$@\"\n");

        Cli.Result result = Shell.run(folder, """
                hlscosim --version >&2; ulimit -c 0; chmod +x cxx; export CXX=$PWD/cxx
                hlscosim csim tb.cpp -D SLEEPY=2 || echo "status $?"
                hlscosim csim tb.cpp -D SLEEPY=2 --timeout 0.1 -- wait || echo "status $?"
                wc -l < builds
                """);

        assertThat(result.expect(0).out()).isEqualTo("status 1\nstatus 1\n2\n");
        assertThat(result.err()).containsSubsequence("status 139, that of SIGSEGV", "was stopped after 0.1 s");
    }

    @Test
    void badInputIsRefused() throws IOException {
        write("broken.cpp", "int main() { return missing; }");
        write("kernel.cpp", "");
        write("fft.cpp", "#include <hls_fft.h>");
        write("no-tb.cfg", "[hls]\nsyn.file=kernel.cpp");

        Map.of(
                        "broken.cpp",
                        "broken.cpp:1:21: error: 'missing' was not declared",
                        "kernel.cpp",
                        "undefined reference to `main'",
                        "fft.cpp",
                        "hls_fft.h is not bundled",
                        "gone.cpp",
                        "gone.cpp: no such file",
                        "gone.cfg",
                        "gone.cfg: no such file",
                        "no-tb.cfg",
                        "no tb.file= line",
                        "input.dat",
                        "put the testbench's arguments after --")
                .forEach((name, message) -> assertThat(
                                Cli.run("csim", folder.resolve(name)).expect(2).err())
                        .contains(message));
    }
}
