package org.hlscosim.cosim.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.hlscosim.cosim.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrecompiledStartTest {
    @TempDir
    private Path folder;

    /** Verifies the next edit of a kernel, with a compiler that logs its arguments. */
    private Cli.Result edit(String beforeInclude, String statement) throws IOException {
        Path compiler = folder.resolve("compiler.sh");
        Files.writeString(compiler, "echo \"$@\" >> \"$0.log\"; exec g++ \"$@\"\n");
        Files.deleteIfExists(folder.resolve("compiler.sh.log"));
        Path source = Files.writeString(
                folder.resolve("k.cpp"),
                beforeInclude + "\n#include <ap_int.h>\n\nvoid k(ap_uint<8> x[2]) {\n" + statement + "\n}\n");
        return Cli.runWith(
                Map.of("CXX", "sh " + compiler),
                "",
                "verify",
                source,
                "--checks-only",
                "--cases=9",
                "--out-dir",
                folder);
    }

    private String compilerLog() throws IOException {
        return Files.readString(folder.resolve("compiler.sh.log"));
    }

    @Test
    void laterEditsSkipTheHeadersAndStillMeanTheSame() throws IOException {
        edit("", "x[0] = 1;").expect(0);
        edit("", "x[0] = 2;").expect(0);

        assertThat(edit("", "assert(x[0] > 255);").expect(1).out()).contains("k.cpp:5: x[0] > 255");
        assertThat(compilerLog()).contains("c++-cpp-output");
        assertThat(edit("", "x[2] = 0;").expect(1).out()).contains("touched x[2]", "at k.cpp:5");
        assertThat(edit("", "x[0] = missing;").expect(2).err()).contains("k.cpp:5:8: error", "x[0] = missing;");
        edit("#define NDEBUG", "assert(x[0] > 255);").expect(0);
    }
}
