package org.hlscosim.cosim.java;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;
import org.hlscosim.cosim.build.BuildCache;
import org.hlscosim.model.Kernel;
import org.hlscosim.model.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserClassesTest {

    private static final String SOURCE = """
            \uFEFFpackage mine;
            import org.hlscosim.fixedpoint.FixedFormat;
            public class Mine implements java.util.function.Supplier<String> {
                public String get() { return FixedFormat.apInt(WIDTH).toString(); }
            }
            """;

    @TempDir
    private Path folder;

    private Object answerOf(String source) throws IOException {
        Path file = Files.writeString(folder.resolve("Mine.java"), source);
        return UserClasses.instanceOf(Supplier.class, file, cache()).get();
    }

    private BuildCache cache() {
        return new BuildCache(folder.resolve("cache"), 1 << 20);
    }

    @Test
    void compilesEachTextOnce() throws IOException {
        assertThat(answerOf(SOURCE.replace("WIDTH", "7"))).isEqualTo("ap_int<7>");
        assertThat(answerOf(SOURCE.replace("WIDTH", "8"))).isEqualTo("ap_int<8>");
        assertThat(answerOf(SOURCE.replace("WIDTH", "7"))).isEqualTo("ap_int<7>");
        assertThat(folder.resolve("cache/builds").toFile().list()).hasSize(2);
    }

    @Test
    void aCompileErrorNamesTheUsersFile() {
        assertThatThrownBy(() -> answerOf(SOURCE))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(folder.resolve("Mine.java") + ":4: error: cannot find symbol");
    }

    @Test
    void loadsAJar() throws IOException {
        Path source = Files.writeString(folder.resolve("Plain.java"), "public class Plain {}");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
                .isZero();
        Path jar = folder.resolve("mine.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            zip.putNextEntry(new ZipEntry("Plain.class"));
            Files.copy(folder.resolve("Plain.class"), zip);
        }

        assertThat(UserClasses.load(jar, cache())).extracting(Class::getName).containsExactly("Plain");
        assertThatThrownBy(() -> UserClasses.instanceOf(Kernel.class, jar, cache()))
                .hasMessageContaining("must hold one class that implements org.hlscosim.model.Kernel, but holds none");
    }

    @Test
    void aMissingOrDamagedJarIsBadInput() throws IOException {
        Path jar = folder.resolve("mine.jar");
        assertThatThrownBy(() -> UserClasses.load(jar, cache())).hasMessageContaining("mine.jar: no such file");
        Files.writeString(jar, "no zip");
        assertThatThrownBy(() -> UserClasses.load(jar, cache())).isInstanceOf(BadInputException.class);
    }
}
