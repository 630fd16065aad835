package org.hlscosim.cosim.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;
import org.hlscosim.cosim.cli.Cli;
import org.hlscosim.model.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KernelAssertionsTest {

    private static final Path EXAMPLE = Cli.ROOT.resolve("examples/junit");

    @TempDir
    private Path folder;

    @Test
    void theExamplePasses() throws IOException, ReflectiveOperationException {
        String source = EXAMPLE.resolve("VmacTest.java").toString();
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", folder.toString(), source))
                .isZero();
        URL[] path = {folder.toUri().toURL(), EXAMPLE.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path, getClass().getClassLoader())) {
            Constructor<?> example = loader.loadClass("VmacTest").getDeclaredConstructor();
            example.setAccessible(true);
            Method[] tests = example.getDeclaringClass().getDeclaredMethods();
            assertThat(tests).hasSize(2);
            for (Method test : tests) {
                test.setAccessible(true);
                test.invoke(example.newInstance());
            }
        }
    }

    @Test
    void aFindingFailsWithTheReport() throws IOException {
        Cli.plant("vmac", folder, "vmac.cpp", "ROUND ? AP_RND :", "ROUND ? AP_RND_CONV :");
        String vectors = Files.readString(EXAMPLE.resolve("vmac-vectors.json"));
        Path wrong =
                Files.writeString(folder.resolve("wrong.json"), vectors.replace("\"INT_BITS\":6", "\"INT_BITS\":7"));

        assertThatThrownBy(() -> KernelAssertions.assertAgrees(
                        "vmac", "--source", folder + "/vmac.cpp", "--out-dir", folder.toString()))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("FAIL vmac  case ", "again: hlscosim replay");
        assertThatThrownBy(() -> KernelAssertions.assertReplays(wrong))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("FAIL vmac  case ");
    }

    @Test
    void badInputIsAnErrorAndNoPass() {
        assertThatThrownBy(() -> KernelAssertions.assertAgrees("vmacc"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("did you mean vmac?");
    }
}
