package org.hlscosim.cosim.headers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds and runs the C++ tests of the headers, and checks what must not build. */
class HeaderUnitTest {
    private static final String SPARE_ZERO = "-DHLSCOSIM_FILL_SPARES_ZERO -ftrivial-auto-var-init=pattern"
            + " -fno-lifetime-dse -fno-elide-constructors";
    private static final int KILLED_BY_ABORT = 128 + 6;

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"g++ -std=c++14 -O2", "g++ -std=gnu++17 " + Toolchain.SANITIZERS, "g++ -std=c++20 -O1"})
    void unitTestsPassOnGcc(String compiler) throws IOException {
        assertPasses(compiler, "unit_tests.cpp");
    }

    @ParameterizedTest
    @Tag("external")
    @ValueSource(strings = {"clang++ -std=gnu++14", "clang++ -std=c++17 -O2", "clang++ -std=c++20"})
    void unitTestsPassOnClang(String compiler) throws IOException {
        assertPasses(compiler, "unit_tests.cpp");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-O0", "-O2", "-O0 " + SPARE_ZERO, "-O1 " + SPARE_ZERO, "-O2 " + SPARE_ZERO})
    void theCheckingBuildFillsLocalsOnly(String flags) throws IOException {
        assertPasses("g++ -std=c++14 -DHLSCOSIM_NO_IOSTREAM -DHLSCOSIM_FILL " + flags, "fill_test.cpp");
    }

    @Test
    void aFailedCheckFailsItsProgram() throws IOException {
        Toolchain.Result result = buildAndRun("g++", """
                #include "check.h"
                int main() {
                  CHECK(1 > 2);
                  CHECK_STOPS("assert", "never", (void)0);
                  CHECK_STOPS("assert", "this", hlscosim_stop("assert", "that"));
                  return check::summary();
                }
                """);
        assertThat(result.exitCode()).isOne();
        assertThat(result.output()).endsWith("3 checks, 3 failed\n");
    }

    @Test
    void withoutAHarnessAStopPrintsAndAborts() throws IOException {
        Toolchain.Result result = buildAndRun("g++", """
                #include <hls_stream.h>
                int main() {
                  hls::stream<int>("left").write(1);
                  return hls::stream<int>("in").read();
                }
                """);
        assertThat(result).isEqualTo(new Toolchain.Result(KILLED_BY_ABORT, """
                hlscosim: warning: hls::stream 'left' ends with 1 unread
                hlscosim: hls::stream 'in' is read while empty
                """));
    }

    @Test
    void anUninitialisedValueIsNotZeroed() throws IOException {
        Toolchain.Result result = buildAndRun("g++", """
                #include <ap_fixed.h>
                int main() {
                  alignas(8) unsigned char memory[2] = {0x80, 0x01};
                  std::cout << *new (memory) ap_fixed<16, 8> << ' ';
                  std::cout << *new (memory) ap_fixed<16, 8>();
                }
                """);
        assertThat(result.output()).isEqualTo("1.5 0");
    }

    @Test
    void aKernelsOwnNamesDoNotCollide() throws IOException {
        StringBuilder source = new StringBuilder();
        // V is a public member, as in Vitis.
        for (char name : "ABCDEFGHIJKLMNOPQRSTUWXYZ".toCharArray()) {
            source.append("#define %c 1\n#define %c1 1\n#define %c2 1\n".formatted(name, name, name));
        }
        for (String header : List.of("ap_fixed", "ap_axi_sdata", "ap_shift_reg", "hls_vector", "hls_burst_maxi")) {
            source.append("#include <").append(header).append(".h>\n");
        }
        source.append("""
                template <class Value> int store(Value, Value) { return 3; }
                template <class Value> int wrap(Value, int, bool) { return 4; }
                int main() { return store(ap_int<8>(1), ap_int<8>(1) << 1) + wrap(ap_uint<8>(1), 1, true); }
                """);
        assertThat(buildAndRun("g++", source.toString()).exitCode()).isEqualTo(7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ap_int<0>()                          | must be 1 to 32768
            ap_uint<32769>()                     | must be 1 to 32768
            ap_ufixed<8,4,AP_TRN,AP_WRAP_SM>()   | AP_WRAP_SM needs a signed type
            ap_fixed<8,4,AP_TRN,AP_WRAP,9>()     | must be 0 to its width
            ap_fixed<8,4>(1) * 0.5               | ambiguous
            ap_fixed<8,4>(1) % 2                 | ambiguous
            int(ap_axiu<8,0,0,0>().user)         | axis_disabled_signal
            std::cout << ap_fixed<8,4>(1)        | deleted function
            """)
    void whatIsUnsupportedDoesNotCompile(String statement, String reason) throws IOException {
        Toolchain toolchain = new Toolchain(folder, "g++ -fsyntax-only -DHLSCOSIM_NO_IOSTREAM");
        Path source =
                toolchain.write("#include <ap_axi_sdata.h>\n#include <iostream>\nvoid f() { " + statement + "; }");
        Toolchain.Result result = toolchain.compile(source, folder.resolve("unused"));
        assertThat(result.exitCode()).isNotZero();
        assertThat(result.output()).contains(reason);
    }

    @Test
    void theManualsExamplePrintsWhatItShows() throws IOException {
        Matcher example = Pattern.compile("```cpp\n(.*?)```.*?```text\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Toolchain.ROOT.resolve("docs/cpp-headers.md")));
        assertThat(example.find()).isTrue();
        assertThat(buildAndRun("g++ -O2", example.group(1))).isEqualTo(new Toolchain.Result(0, example.group(2)));
    }

    private void assertPasses(String compiler, String file) throws IOException {
        Toolchain.Result result = buildAndRun(compiler, "#include \"" + file + "\"\n");
        assertThat(result.output()).matches("[1-9]\\d+ checks, 0 failed\n");
        assertThat(result.exitCode()).isZero();
    }

    private Toolchain.Result buildAndRun(String compiler, String source) throws IOException {
        Toolchain toolchain = new Toolchain(folder, compiler);
        return toolchain.run(toolchain.build(toolchain.write(source)), "");
    }
}
