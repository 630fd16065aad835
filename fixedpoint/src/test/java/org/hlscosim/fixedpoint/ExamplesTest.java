package org.hlscosim.fixedpoint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles and runs each example in the module's Javadoc and on its pages, on its own and from outside the package. A
 * line that ends in {@code ; // => text} must have a value that prints as that text.
 */
class ExamplesTest {
    private static final Path ROOT = Path.of(System.getProperty("hlscosim.root"));
    private static final Pattern JAVADOC_BLOCK = Pattern.compile("<pre>\\{@code\\R(.*?)}</pre>", Pattern.DOTALL);
    private static final Pattern MARKDOWN_BLOCK = Pattern.compile("```java\\R(.*?)```", Pattern.DOTALL);
    private static final Pattern CLAIM = Pattern.compile("\\s*(?:[\\w<>\\[\\]]+ (\\w+) = )?(.*);\\s*// => (.*)");
    private static final String PREAMBLE = """
            import static org.assertj.core.api.Assertions.assertThat;
            import java.math.*;
            import java.util.*;
            import org.hlscosim.fixedpoint.*;
            import org.hlscosim.fixedpoint.expression.*;
            public class Examples implements Runnable {
            static void check(String place, Object value, String text) {
                assertThat(Arrays.deepToString(new Object[] {value})).as(place).isEqualTo("[" + text + "]");
            }
            public void run() {
            """;

    @TempDir
    Path folder;

    private record Example(String place, String code) {}

    @Test
    void everyExampleRunsAndPrintsWhatItClaims() throws Exception {
        List<Example> examples = new ArrayList<>();
        try (Stream<Path> sources = Files.walk(ROOT.resolve("fixedpoint/src/main/java"))) {
            for (Path source : sources.filter(Files::isRegularFile).toList()) {
                examples.addAll(examplesIn(source, JAVADOC_BLOCK));
            }
        }
        assertThat(examples).isNotEmpty();
        for (Path page : List.of(ROOT.resolve("docs/fixedpoint.md"), ROOT.resolve("docs/arrays.md"))) {
            if (Files.exists(page)) {
                examples.addAll(examplesIn(page, MARKDOWN_BLOCK));
            }
        }
        run(examples);
    }

    @Test
    void aFalseClaimFails() {
        List<Example> planted = List.of(new Example("planted", "Fixed.of(1).add(Fixed.of(1)).toDecimal(); // => 3"));
        assertThatThrownBy(() -> run(planted)).hasMessageContainingAll("planted", "[2]", "[3]");
    }

    private static List<Example> examplesIn(Path file, Pattern block) throws IOException {
        return block.matcher(Files.readString(file))
                .results()
                .map(match -> new Example(
                        file.getFileName().toString(), match.group(1).replaceAll("(?m)^ *\\*", "")))
                .toList();
    }

    private void run(List<Example> examples) throws Exception {
        StringBuilder source = new StringBuilder(PREAMBLE);
        for (Example example : examples) {
            source.append("{\n");
            example.code()
                    .lines()
                    .forEach(line -> source.append(statement(example.place(), line) + " // " + example.place() + "\n"));
            source.append("}\n");
        }
        Path file = Files.writeString(folder.resolve("Examples.java"), source + "}}");
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, messages, messages, "-proc:none", "-encoding", "UTF-8", file.toString());
        assertThat(status).as(messages.toString(UTF_8)).isZero();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            loader.loadClass("Examples")
                    .asSubclass(Runnable.class)
                    .getConstructor()
                    .newInstance()
                    .run();
        }
    }

    private static String statement(String place, String line) {
        Matcher claim = CLAIM.matcher(line);
        if (!claim.matches()) {
            assertThat(line).as("a claim in %s", place).doesNotContain("// =>");
            return line;
        }
        String variable = claim.group(1);
        String declaration = variable == null ? "" : line.substring(0, claim.end(2) + 1);
        String text = claim.group(3).replace("\\", "\\\\").replace("\"", "\\\"");
        return "%s check(\"%s\", %s, \"%s\");"
                .formatted(declaration, place, variable == null ? claim.group(2) : variable, text);
    }
}
