package org.hlscosim.cosim.headers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Compiles against the portable headers, with warnings as errors, and runs the result. */
final class Toolchain {
    static final Path ROOT = Path.of(System.getProperty("hlscosim.root"));
    static final Path HEADERS = ROOT.resolve("cosim/src/main/cpp/portable");
    static final Path TEST_SOURCES = ROOT.resolve("cosim/src/test/cpp/headers");
    static final String SANITIZERS = "-fsanitize=address,undefined -fno-sanitize-recover=all";

    /** Standard output and standard error are one text. */
    record Result(int exitCode, String output) {}

    private final Path folder;
    private final List<String> command;

    /** {@code command} is a compiler and its flags, with spaces between. */
    Toolchain(Path folder, String command) {
        this.folder = folder;
        this.command = List.of(command.split(" "));
    }

    Path write(String source) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "source", ".cpp"), source);
    }

    Path build(Path source) throws IOException {
        Path program = Files.createTempFile(folder, "program", "");
        Result result = compile(source, program);
        assertThat(result.exitCode()).as(result.output()).isZero();
        return program;
    }

    Result compile(Path source, Path program) {
        List<String> full = new ArrayList<>(command);
        full.addAll(List.of("-Wall", "-Wextra", "-Werror", "-I" + HEADERS, "-I" + TEST_SOURCES));
        full.addAll(List.of(source.toString(), "-o", program.toString()));
        return run(full, "");
    }

    Result run(Path program, String input) {
        return run(List.of(program.toString()), input);
    }

    private Result run(List<String> arguments, String input) {
        try {
            Path inputFile = Files.writeString(Files.createTempFile(folder, "input", ".txt"), input);
            ProcessBuilder builder = new ProcessBuilder(arguments).directory(folder.toFile());
            Process process = builder.redirectInput(inputFile.toFile())
                    .redirectErrorStream(true)
                    .start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            return new Result(process.onExit().join().exitValue(), output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
