package org.hlscosim.cosim.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.hlscosim.cosim.Shell;
import org.hlscosim.cosim.cli.Cli;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExampleTestbenchTest {

    private static final Path EXAMPLE = Cli.ROOT.resolve("examples/golden-from-cpp/testbench.cpp");

    /** The built-in golden, made to truncate where it is told to round. */
    private static final String FAULTY_GOLDEN = """
            import java.util.*;
            import org.hlscosim.model.*;
            import org.hlscosim.model.config.*;
            public class Faulty implements Kernel {
                private final Kernel real = BuiltInKernels.named("vmac");
                public String name() { return "vmac"; }
                public String summary() { return ""; }
                public List<ConfigKey<?>> keys() { return real.keys(); }
                public Design design(Config config) { return ConfiguredKernel.of(real, Map.of("Q_RND", "0")).design(); }
            }
            """;

    @TempDir
    private Path folder;

    @Test
    void passesRecordsAndFailsOnAFaultyGolden() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("Faulty.java"), FAULTY_GOLDEN);

        Cli.Result passed = Shell.run(folder, "g++ '" + EXAMPLE + "' $(hlscosim flags) && ./a.out vmac calls.json");

        assertThat(passed.expect(0).out()).startsWith("PASS: 200 calls");
        assertThat(Cli.run("replay", folder.resolve("calls.json")).expect(0).out())
                .contains("200 cases");
        Cli.Result failed = Shell.run(folder, "./a.out Faulty.java").expect(1);
        failed.again().expect(1);
        assertThat(failed.out())
                .containsPattern("(?s)^FAIL vmac  case .*Y\\[0]\\[\\d+]\\.(re|im) .* expected .* got .*cause: ");
    }

    @Test
    void failsOnAFaultyKernelAndSavesTheCase() throws IOException, InterruptedException {
        String text = Files.readString(EXAMPLE);
        assertThat(text).containsOnlyOnce("AP_RND,");
        Files.writeString(folder.resolve("faulty.cpp"), text.replace("AP_RND,", "AP_TRN,"));

        Cli.Result failed = Shell.run(folder, "g++ faulty.cpp $(hlscosim flags) && ./a.out vmac calls.json");

        assertThat(failed.expect(1).out())
                .contains("FAIL vmac  case ", "op=inner_prod reduce=true", "Y[0][", "cause: ");
        failed.again().expect(1);
        Cli.run("replay", folder.resolve("calls.json")).expect(1);
    }

    @Test
    void worksFromAReadOnlyCopyUnderAnOddNameAndSaysWhenAJarIsGone() throws IOException, InterruptedException {
        Cli.Result result = Shell.run(folder, """
                hlscosim --version
                copy=$PWD/$'an "\\xc3\\xb6dd" place'
                cp -R "$(dirname "$(ls -t '%s'/target/launcher/*/cosim-*.jar | sed -n 1p)")" "$copy"
                chmod -R a-w "$copy"
                g++ '%s' $(LC_ALL=C.UTF-8 "$JAVA_HOME/bin/java" -cp "$copy/*" org.hlscosim.cosim.cli.Main flags)
                LC_ALL=C ./a.out
                chmod -R u+w "$copy" && rm -r "$copy"
                ./a.out
                """.formatted(Cli.ROOT, EXAMPLE));

        assertThat(result.expect(2).out())
                .containsSubsequence("PASS", ".jar: hlscosim was moved or rebuilt; compile again");
    }

    @Test
    @Tag("external")
    void passesOnJdk25WithClangAndWithSanitizers() throws IOException, InterruptedException {
        Cli.Result result = Shell.run(folder, """
                clang++ -std=c++14 -Wall -Wextra -Werror -Wno-unknown-pragmas '%1$s' $(hlscosim flags) -o clang
                g++ -fsanitize=address,undefined '%1$s' $(hlscosim flags) -o sanitized
                homes=(/usr/lib/jvm/*-25-*)
                export HLSCOSIM_JAVA_HOME=${homes[0]}
                ./clang
                ./sanitized
                """.formatted(EXAMPLE));

        assertThat(result.expect(0).out()).startsWith("PASS");
        assertThat(result.err()).isEmpty();
    }

    @Test
    void theFlagsForVitisLeaveOutThePortableHeaders() {
        assertThat(Cli.run("flags").expect(0).out()).hasLineCount(1).contains("portable");
        assertThat(Cli.run("flags", "--vitis").expect(0).out())
                .contains("\ntb.cflags=-I", "\ncsim.ldflags=-pthread -ldl", "\ncsim_design -ldflags {-pthread -ldl}")
                .doesNotContain("portable");
        Map<String, String> spaced =
                Map.of("HLSCOSIM_CACHE", folder.resolve("a b").toString());
        assertThat(Cli.runWith(spaced, "", "flags").expect(0).out())
                .startsWith("-I")
                .doesNotContain("a b");
    }
}
