package org.hlscosim.cosim.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs the command line inside the test's JVM. */
public final class Cli {
    /** The checkout. */
    public static final Path ROOT = Path.of(System.getProperty("hlscosim.root"));

    /** What a command printed, and its status. */
    public record Result(int status, String out, String err) {
        public Result expect(int wanted) {
            assertThat(status).as("status after:%n%s%s", out, err).isEqualTo(wanted);
            assertThat(err).doesNotContain("\tat ");
            return this;
        }

        /** Runs the first {@code again:} command, which must need no quotes. */
        public Result again() {
            String line = out.lines()
                    .filter(text -> text.startsWith("  again: hlscosim "))
                    .findFirst()
                    .orElseThrow();
            return run(List.of(line.substring("  again: hlscosim ".length()).split(" ", -1)));
        }
    }

    private Cli() {}

    /** Each word is an object's text, or a list of words. */
    public static Result run(Object... words) {
        return runWith(Map.of(), "", words);
    }

    public static Result runWith(Map<String, String> variables, String input, Object... words) {
        List<String> arguments = new ArrayList<>();
        for (Object word : words) {
            (word instanceof List<?> list ? list : List.of(word)).forEach(each -> arguments.add(each.toString()));
        }
        Map<String, String> environment = new HashMap<>(Map.of("HLSCOSIM_CACHE", System.getenv("HLSCOSIM_CACHE")));
        environment.putAll(variables);
        Captured run = Captured.run(arguments, environment, new ByteArrayInputStream(input.getBytes(UTF_8)));
        return new Result(run.status(), run.out(), run.err());
    }

    /** The JSON files in a folder of the oracle, in order of name. */
    public static List<Path> oracleFiles(String folder) {
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("hlscosim.oracle"), folder))) {
            List<Path> found = files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .toList();
            assertThat(found).isNotEmpty();
            return found;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Copies a kernel's twin into {@code folder}, with the one occurrence of {@code good} in {@code file} replaced. */
    public static void plant(String kernel, Path folder, String file, String good, String bad) throws IOException {
        run("describe", kernel, "--copy-twin", folder).expect(0);
        String text = Files.readString(folder.resolve(file));
        assertThat(text).containsOnlyOnce(good);
        Files.writeString(folder.resolve(file), text.replace(good, bad));
    }
}
