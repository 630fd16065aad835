package org.hlscosim.cosim.cli;

import java.nio.file.Path;
import java.util.Collection;
import org.hlscosim.golden.files.WholeFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --json} flag of a command that has one answer. */
final class JsonOption {
    @Option(names = "--json", paramLabel = "FILE", description = "Also write this as JSON; - for standard output.")
    private @Nullable Path path;

    void requireApartFrom(Collection<Path> inputs) {
        if (path != null) {
            new OutputFile(path).requireApartFrom("--json", inputs);
        }
    }

    /** Prints the text, unless the JSON takes its place on standard output. */
    void answer(Terminal terminal, String text, WholeFile.Contents json) {
        OutputFile file = path == null ? null : new OutputFile(path);
        if (file == null || !file.isStandardOutput()) {
            terminal.out().print(text);
        }
        if (file != null) {
            file.write(terminal, json);
        }
    }
}
