package org.hlscosim.cosim.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.hlscosim.cosim.build.Scratch;
import org.hlscosim.cosim.build.Toolchain;
import org.hlscosim.cosim.testbench.Testbench;
import org.hlscosim.cosim.testbench.TestbenchBuild;
import org.hlscosim.cosim.testbench.TestbenchRun;
import org.hlscosim.model.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Build and run a C++ testbench, which may call the golden.",
        footer = {
            "",
            "Examples:",
            "  hlscosim csim testbench.cpp kernel.cpp -D W=12 -- input.dat",
            "  hlscosim csim hls_config.cfg",
            "",
            "Exit status: 0 main returned 0; 1 it did not; 2 bad input, or it does not compile."
        })
final class CsimCommand implements Callable<Integer> {

    private final Terminal terminal;

    @Spec
    private @Nullable CommandSpec spec;

    @Parameters(
            paramLabel = "FILE",
            arity = "1..*",
            description = "C and C++ files, or one hls_config.cfg. What follows -- goes to the testbench.")
    private List<String> words = new ArrayList<>();

    @Option(names = "-D", paramLabel = "MACRO[=VALUE]", description = "Define a macro in every file.")
    private List<String> macros = new ArrayList<>();

    @Option(names = "-I", paramLabel = "DIR", description = "Also look for headers here.")
    private List<Path> includeFolders = new ArrayList<>();

    @Option(names = "--cflag", paramLabel = "FLAG", description = "Pass one flag to the compiler: --cflag=-O0.")
    private List<String> compilerFlags = new ArrayList<>();

    @Option(names = "--ldflag", paramLabel = "FLAG", description = "Pass one flag to the linker: --ldflag=-lgmp.")
    private List<String> linkerFlags = new ArrayList<>();

    @Mixin
    private HeaderOptions headers = new HeaderOptions();

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "Stop the testbench after this (default: never).")
    private @Nullable Double timeoutSeconds;

    @Option(
            names = "--out-dir",
            paramLabel = "DIR",
            description = "Where a config file's testbench gets a folder to run in (default: hlscosim-out).")
    private Path outFolder = Path.of("hlscosim-out");

    @Mixin
    private ThreadOptions threads = new ThreadOptions();

    CsimCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<String> arguments = afterDashes(Objects.requireNonNull(spec)
                .root()
                .commandLine()
                .getParseResult()
                .originalArgs());
        List<Path> files = words.subList(0, words.size() - arguments.size()).stream()
                .map(Path::of)
                .toList();
        if (files.isEmpty()) {
            throw new BadInputException("name the files to build before --");
        }
        Testbench testbench = Testbench.of(files, arguments);
        return testbench.inFolder(outFolder, folder -> simulate(testbench, folder));
    }

    /** The words of a command line that are the testbench's. */
    static List<String> afterDashes(List<String> all) {
        return all.contains("--") ? all.subList(all.indexOf("--") + 1, all.size()) : List.of();
    }

    private int simulate(Testbench testbench, Path folder) {
        Duration timeout = timeoutSeconds == null ? null : Settings.timeout(timeoutSeconds);
        Toolchain tools = headers.toolchain(terminal);
        try (Scratch scratch = new Scratch(tools.cache())) {
            Path program =
                    testbench.build(new TestbenchBuild(tools, scratch.folder()), flags(), linkerFlags, threads.count());
            Optional<String> failure = TestbenchRun.run(program, testbench.arguments(), folder, timeout);
            // Standard output is the testbench's alone, so that it can be compared with a recording.
            terminal.err()
                    .println((failure.isEmpty() ? "PASS" : "FAIL") + " csim  the testbench "
                            + failure.orElse("returned 0") + " (headers: "
                            + tools.headers().description() + "; ran in " + folder + ")");
            return failure.isEmpty() ? ExitCode.AGREED : ExitCode.FINDING;
        }
    }

    private List<String> flags() {
        List<String> flags = new ArrayList<>();
        macros.forEach(macro -> flags.add("-D" + macro));
        for (Path folder : includeFolders) {
            if (!Files.isDirectory(folder)) {
                throw new BadInputException("-I " + folder + ": no such folder");
            }
            flags.add("-I" + folder.toAbsolutePath());
        }
        flags.addAll(compilerFlags);
        return flags;
    }
}
