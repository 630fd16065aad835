package org.hlscosim.cosim;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hlscosim.cosim.cli.Cli;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the {@code sh} blocks of each page in order, in a folder that looks like the checkout. A line that ends in
 * {@code # exit N} must end with that status, and any other with 0. Blocks marked {@code bash} are not run.
 */
class DocumentedCommandsTest {
    private static final Pattern BLOCK = Pattern.compile("^```sh\n(.*?)^```$", Pattern.DOTALL | Pattern.MULTILINE);

    @TempDir
    private Path folder;

    static List<Path> pages() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(Cli.ROOT.resolve("README.md")));
        try (Stream<Path> files = Files.walk(Cli.ROOT.resolve("docs"))) {
            for (Path page : files.filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList()) {
                if (!commandsIn(page).isEmpty()) {
                    pages.add(page);
                }
            }
        }
        return pages;
    }

    private static String commandsIn(Path page) throws IOException {
        return BLOCK.matcher(Files.readString(page))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
    }

    @ParameterizedTest
    @MethodSource("pages")
    void run(Path page) throws IOException, InterruptedException {
        Files.createSymbolicLink(folder.resolve("hlscosim"), Cli.ROOT.resolve("hlscosim"));
        String script = commandsIn(page)
                .replace("\\\n", "")
                .replaceAll("(?m)^(.*?) +# exit (\\d)\\b.*$", "status=0; $1 || status=\\$?; test \\$status = $2");
        String examples =
                "examples=$(dirname \"$(readlink hlscosim)\")/examples; test ! -d \"$examples\" || cp -R \"$examples\" .\n";
        assertThat(script).isNotBlank();
        Shell.run(folder, examples + "set -x\n" + script).expect(0);
    }
}
