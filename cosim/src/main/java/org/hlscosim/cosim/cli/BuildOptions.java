package org.hlscosim.cosim.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.hlscosim.cosim.build.Toolchain;
import org.hlscosim.cosim.csim.CsimOptions;
import org.hlscosim.model.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that choose the C++ and how it is built and run. */
final class BuildOptions {

    @Option(names = "--source", paramLabel = "FILE.cpp", description = "Check this C++ in place of the built-in twin.")
    private @Nullable Path source;

    @Option(names = "-I", paramLabel = "DIR", description = "Also look for headers here.")
    private List<Path> includeFolders = new ArrayList<>();

    @Option(names = "--cflag", paramLabel = "FLAG", description = "Pass one flag to the compiler: --cflag=-std=c++17.")
    private List<String> compilerFlags = new ArrayList<>();

    @Mixin
    private HeaderOptions headers = new HeaderOptions();

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "How long one case may take (default: 60).")
    private @Nullable Double timeoutSeconds;

    @Option(names = "--show-output", description = "Pass what the kernel prints to standard error.")
    private boolean showsOutput;

    @Nullable
    Path source() {
        return source;
    }

    /** From here on, builds use the portable headers, with these flags ahead of the user's. */
    void instrument(List<String> flags) {
        headers.forcePortable();
        compilerFlags.addAll(0, flags);
    }

    Toolchain toolchain(Terminal terminal) {
        return headers.toolchain(terminal);
    }

    CsimOptions csimOptions(Set<String> keysGiven, Terminal terminal) {
        for (Path folder : includeFolders) {
            if (!Files.isDirectory(folder)) {
                throw new BadInputException("-I " + folder + ": no such folder");
            }
        }
        return new CsimOptions(
                source,
                includeFolders,
                compilerFlags,
                keysGiven,
                timeout(),
                showsOutput ? terminal.err()::writeBytes : null);
    }

    /** The words that choose the same code again. */
    List<String> repeat(Terminal terminal) {
        List<String> words = new ArrayList<>();
        if (source != null) {
            words.addAll(List.of("--source", ShellWords.path(source)));
        }
        includeFolders.forEach(folder -> words.addAll(List.of("-I", ShellWords.path(folder))));
        compilerFlags.forEach(flag -> words.add("--cflag=" + flag));
        words.addAll(headers.repeat(terminal));
        if (timeoutSeconds != null) {
            words.addAll(List.of("--timeout", timeoutSeconds.toString()));
        }
        return words;
    }

    private Duration timeout() {
        if (timeoutSeconds == null) {
            return CsimOptions.DEFAULT_TIMEOUT;
        }
        return Settings.timeout(timeoutSeconds);
    }
}
