package org.hlscosim.cosim.subject;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hlscosim.cosim.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Faults that a wrong guess about a port, or a setting that reached the wrong side, would hide. */
class HiddenFaultsTest {
    private static final Path STREAMS = Cli.ROOT.resolve("cosim/src/test/resources/kernels/streams.cpp");

    @TempDir
    private Path folder;

    private Path save(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private Cli.Result verify(Object... words) {
        return Cli.run("verify", List.of(words), "--out-dir", folder, "--cases", 200, "--max-findings", 1);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            lone_beat   | in takes 1; in.last in 0..1; out is an output
            early_last  | in takes 1..15
            long_packet | in takes 1..320
            arbiter     | a takes 0..1; b takes 0..1; out is an output
            machine     | command takes 1; data takes 1; out is an output
            bundled     | link.in takes 1; link.back.out is an output
            """)
    void streamsAreFedSoThatEveryBranchRuns(String top, String ports) throws IOException {
        Path faulty = save("faulty.cpp", "#define BUG 1\n" + Files.readString(STREAMS));
        assertThat(verify(faulty, "--top", top, "--reference", STREAMS)
                        .expect(1)
                        .out())
                .contains(ports)
                .doesNotContain("expected side failed");
    }

    @Test
    void lengthsFollowModesAndFormulas() throws IOException {
        Path faulty = save("faulty.cpp", "#define BUG 1\n" + Files.readString(STREAMS));
        assertThat(verify(faulty, "--top", "mixed", "--reference", STREAMS)
                        .expect(1)
                        .out())
                .contains(
                        "a takes 1; b takes 1",
                        "extra was not used by trial calls, and is offered 32",
                        "words takes n/4; padded takes 2*n+3; n in 1..32",
                        "cube takes n*rows*cols",
                        "list.last in 0..1")
                .doesNotContain("expected side failed");
    }

    @ParameterizedTest
    @CsvSource({"mode_and_data, ''", "opposite_limits, ''", "mode_and_data, static", "seldom_cleared, static"})
    void argumentsAndPortsDoNotOnlyMoveInStep(String top, String storage) throws IOException {
        String source = """
                int mode_and_data(const short x[16], int mode) {
                  int sum = 0;
                  for (int i = 0; i < 16; i++) sum += x[i];
                  return BUG && mode == 2 && sum > 500000;
                }
                int opposite_limits(const short a[8], const short b[8], const short c[8]) {
                  int sum = 0;
                  for (int i = 0; i < 8; i++) sum += a[i] - b[i] + c[i];
                  return BUG && sum > 780000;
                }
                int seldom_cleared(short x, bool clear, bool enable) {
                  %s int sum;
                  sum = clear ? 0 : enable ? sum + x : sum;
                  return BUG && sum / (1 << 20);
                }
                """.formatted(storage);
        Path faulty = save("k.cpp", "#define BUG 1\n" + source);
        Path reference = save("r.cpp", "#define BUG 0\n" + source);
        Cli.run("verify", faulty, "--top", top, "--reference", reference, "--out-dir", folder, "--max-findings", 1)
                .expect(1);
    }

    @Test
    void aKernelThatWaitsForDataIsNeverLeftWaiting() throws IOException {
        Path kernel = save(
                "wait.cpp",
                "#include <hls_stream.h>\nint f(hls::stream<int>& in) { for (volatile int n; in.empty();) n = 0; return in.read(); }");
        assertThat(verify(kernel, "--checks-only", "--timeout", 0.5).expect(0).out())
                .contains("in takes 1");
    }

    @Test
    void aResultThatTheKernelTakesByValueIsStillCompared() throws IOException {
        Path kernel = save("k.cpp", "int f(int a, int twice) { twice = 2 * a; return a; }");
        Path reference = save("r.cpp", "int f(int a, int& twice) { twice = 2 * a; return a; }");
        assertThat(verify(kernel, "--reference", reference).expect(1).out()).contains("twice");
    }

    @Test
    void aUsersOwnVectorKeepsAllItsMembersAndAnyOfThemCanBeIgnored() throws IOException {
        String source = """
                template <class T, int N> struct vector { T v[N]; int used; T& operator[](int i) { return v[i]; } };
                void f(vector<int, 2>& x) { x[1] = 1; x.used = 1; }
                """;
        Path reference = save("r.cpp", source);
        Path kernel = save("k.cpp", source.replace("= 1", "= 2"));
        assertThat(verify(kernel, "--reference", reference, "--ignore", "x.v[1]")
                        .expect(1)
                        .out())
                .contains(".v[1] 0, .used 1}", ".v[1] 0, .used 2}");
        Path vectors = folder.resolve("v.json");
        Cli.run("export", reference, "--cases", 5, "-o", vectors).expect(0);
        assertThat(Cli.run("replay", vectors, "--kernel", reference, "--ignore", "x.v[1]")
                        .expect(0)
                        .out())
                .contains("every other output bit");
        assertThat(verify(kernel, "--reference", reference, "--ignore", "x")
                        .expect(2)
                        .err())
                .contains("leaves no output");
    }

    @Test
    void anIgnoredOutputIsIgnoredInAJavaGoldenToo() throws IOException {
        Path kernel = save("k.cpp", "int f(int a, int& debug) { debug = 7; return a; }");
        Cli.run("init", kernel, "-o", folder, "--ignore", "debug").expect(0);
        Path golden = folder.resolve("FGolden.java");
        Files.writeString(golden, Files.readString(golden).replaceFirst("throw new .*", "ports.setResult(ports.a());"));
        verify(folder.resolve("hlscosim.yaml")).expect(0);
    }

    @Test
    void aReferenceProjectKeepsItsOwnMacrosAndData() throws IOException {
        save("f.cpp", """
                #include <stdio.h>
                int f() { FILE* w = fopen("w.txt", "r"); int c = fgetc(w); fclose(w); return c + A + B; }
                """);
        save("new/w.txt", "1");
        save("old/w.txt", "2");
        String project = "sources: ../f.cpp\nmacros: {A: %d}\ncflags: -DB=%d\ndata: w.txt";
        Path kernel = save("new/k.yaml", project.formatted(0, 0));
        Path reference = save("old/r.yaml", project.formatted(2, 4));
        assertThat(verify(kernel, "--reference", reference).expect(1).out()).contains("expected 56", "got 49");
    }

    @Test
    void aSideThatFailsOnUnboundedArgumentsGetsTheirRanges() throws IOException {
        Path kernel = save(
                "k.cpp",
                "#include <assert.h>\nint f(const int x[20], int at, int step, int gain) { assert(step); return x[at] * gain; }");
        assertThat(verify(kernel, "--checks-only").expect(1).out())
                .contains(
                        "at, step, gain have no range; trial calls run with --arg at=0..19 --arg step=1..2147483647\n");
        verify(kernel, "--checks-only", "--arg", "at=0..19", "--arg", "step=1..2147483647")
                .expect(0);
    }

    @Test
    void ourStreamsServeBesideApTypesThatAreNotOurs() throws IOException {
        save("theirs/ap_fixed.h", "");
        save(
                "theirs/ap_int.h",
                "#pragma once\ntemplate <int W> struct ap_int { int V; }; template <int W> struct ap_uint { int V; };");
        String source = """
                #include <ap_axi_sdata.h>
                #include <hls_burst_maxi.h>
                #include <hls_vector.h>
                #ifdef HLSCOSIM_PORTABLE_HEADERS
                #error our ap types were included
                #endif
                static_assert(std::is_same<ap_axiu<32>::Type_keep, ap_uint<4>>::value, "a bit for each byte");
                int f(hls::stream<int>& in) { return in.read(); }
                """;
        assertThat(verify(save("k.cpp", source), "--checks-only", "--ap-include", folder.resolve("theirs"))
                        .expect(0)
                        .out())
                .contains("theirs, with portable hls_stream.h, ap_axi_sdata.h");
    }

    @Test
    void describeAndInitSayWhatTrialCallsFound() throws IOException {
        assertThat(Cli.run("describe", STREAMS, "--top", "bundled").expect(0).out())
                .containsSubsequence("link.in[1]", "takes 1", "link.back.out", "is an output");
        Cli.run("init", STREAMS, "--top", "bundled", "-o", folder, "--depth", "link.in[1]=3")
                .expect(0);
        assertThat(verify(folder.resolve("hlscosim.yaml")).expect(1).out())
                .contains("is not filled in yet", "link.in[0] takes 1; link.in[1] takes 3");
    }
}
