package org.hlscosim.cosim.cli;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.hlscosim.cosim.project.Project;
import org.hlscosim.cosim.project.VitisConfig;
import org.hlscosim.cosim.scaffold.GoldenSkeleton;
import org.hlscosim.cosim.scaffold.ProjectText;
import org.hlscosim.cosim.subject.OwnSubject;
import org.hlscosim.cosim.subject.Subject;
import org.hlscosim.golden.files.WholeFile;
import org.hlscosim.model.input.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Write an hlscosim.yaml and a Java golden skeleton for your kernel. No file is overwritten.",
        footer = {"", "Example:", "  hlscosim init fir.cpp --top fir --depth x=n --depth y=n"})
final class InitCommand implements Callable<Integer> {
    private static final String PROJECT_FILE = "hlscosim.yaml";

    private final Terminal terminal;

    @Parameters(
            paramLabel = "KERNEL",
            arity = "0..*",
            description = "Your sources or hls_config.cfg (default: those in the current folder).")
    private List<String> given = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Where to write (default: the current folder).")
    private Path folder = Path.of("");

    @Option(
            names = "--arg",
            paramLabel = "NAME=LO..HI",
            description = "The legal range of an argument or of a port's data.")
    private List<String> ranges = new ArrayList<>();

    @Mixin
    private SubjectOptions code = new SubjectOptions();

    InitCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<String> kernel = given.isEmpty() ? filesHere() : given;
        requireAbsent(folder.resolve(PROJECT_FILE));
        Map<String, String> bounds = Settings.parse("--arg", ranges);
        Map<Path, String> files = new LinkedHashMap<>();
        try (Subject subject = code.open(kernel, bounds, terminal)) {
            if (!(subject instanceof OwnSubject own) || kernel.get(0).matches("(?is).*\\.ya?ml")) {
                throw new BadInputException(
                        "init takes your own sources or hls_config.cfg, and no built-in kernel or golden");
            }
            Project flags = code.flagSettings(bounds, terminal);
            String skeleton = GoldenSkeleton.className(own.kernel().name()) + ".java";
            files.put(
                    folder.resolve(PROJECT_FILE),
                    ProjectText.of(own, kernel.stream().map(Path::of).toList(), flags, folder, skeleton));
            if (flags.expectation().golden().isEmpty()) {
                files.put(
                        folder.resolve(skeleton), GoldenSkeleton.of(own.kernel().name(), own.ports()));
            }
        }
        files.keySet().forEach(InitCommand::requireAbsent);
        files.forEach((path, text) -> {
            WholeFile.write(path, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
            terminal.out().println("wrote " + path);
        });
        terminal.out()
                .println("Fill in the golden or name a reference, then run: "
                        + ShellWords.join(
                                List.of(terminal.program(), "verify", ShellWords.path(folder.resolve(PROJECT_FILE)))));
        return ExitCode.AGREED;
    }

    private static List<String> filesHere() {
        if (Files.isRegularFile(Path.of("hls_config.cfg"))) {
            return List.of("hls_config.cfg");
        }
        List<String> sources = Arrays.stream(Objects.requireNonNullElse(new File(".").list(), new String[0]))
                .filter(name -> VitisConfig.Source.isCompiled(Path.of(name)))
                .sorted()
                .toList();
        if (sources.size() != 1) {
            throw new BadInputException(
                    "name the kernel's sources, as in: hlscosim init fir.cpp --top fir. This folder has "
                            + (sources.isEmpty() ? "none, and no hls_config.cfg" : String.join(", ", sources)));
        }
        return sources;
    }

    private static void requireAbsent(Path file) {
        if (Files.exists(file)) {
            throw new BadInputException(
                    file + " is already there; nothing was written. Move it, or choose a folder with -o");
        }
    }
}
