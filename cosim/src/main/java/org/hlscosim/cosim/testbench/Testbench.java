package org.hlscosim.cosim.testbench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hlscosim.cosim.build.Macros;
import org.hlscosim.cosim.project.VitisConfig;
import org.hlscosim.cosim.project.VitisConfig.Source;
import org.hlscosim.model.input.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * A testbench with its kernel, from source files or from a config file.
 *
 * @param arguments those of its {@code main}
 */
public record Testbench(
        List<Source> sources,
        List<String> arguments,
        @Nullable VitisConfig project) {
    private static final Pattern MAIN = Pattern.compile("\\b(int|auto)\\s+main\\s*\\(");

    /** Whether these are sources with a {@code main}, or a config file that names a testbench. */
    public static boolean isAmong(List<Path> files) {
        return isConfig(files)
                ? !VitisConfig.read(files.get(0)).testbench().isEmpty()
                : files.stream().allMatch(file -> Source.isCompiled(file) && Files.isRegularFile(file))
                        && MAIN.matcher(Macros.textOf(files)).find();
    }

    /** Any {@code arguments} replace those of a config file. */
    public static Testbench of(List<Path> files, List<String> arguments) {
        if (!isConfig(files)) {
            return new Testbench(files.stream().map(Testbench::source).toList(), arguments, null);
        }
        VitisConfig project = VitisConfig.read(files.get(0));
        if (project.testbench().isEmpty()) {
            throw new BadInputException(
                    files.get(0) + ": no tb.file= line names a C or C++ file, so there is nothing to run");
        }
        Map<Path, Source> sources = new LinkedHashMap<>();
        Stream.concat(project.testbench().stream(), project.sources().stream())
                .forEach(source -> sources.putIfAbsent(source.file(), source));
        return new Testbench(
                List.copyOf(sources.values()), arguments.isEmpty() ? project.arguments() : arguments, project);
    }

    private static boolean isConfig(List<Path> files) {
        return files.size() == 1
                && files.get(0).toString().toLowerCase(Locale.ROOT).endsWith(".cfg");
    }

    private static Source source(Path file) {
        if (!Source.isCompiled(file)) {
            throw new BadInputException(
                    file + ": expected C or C++ files, or one .cfg file alone; put the testbench's arguments after --");
        }
        if (!Files.isRegularFile(file)) {
            throw new BadInputException("cannot read " + file + ": no such file");
        }
        return new Source(file, List.of());
    }

    /** The executable, built with these flags after its own. */
    public Path build(TestbenchBuild build, List<String> flags, List<String> linkerFlags, int threads) {
        return build.build(
                sources.stream()
                        .map(source -> new Source(source.file(), join(source.flags(), flags)))
                        .toList(),
                join(project == null ? List.of() : project.linkerFlags(), linkerFlags),
                threads);
    }

    /** Gives {@code run} the folder to run in: the current one, or for a config file a fresh one in {@code outFolder}. */
    public <R> R inFolder(Path outFolder, Function<Path, R> run) {
        if (project == null) {
            return run.apply(Path.of("."));
        }
        try (RunFolder folder = new RunFolder(project, outFolder)) {
            return run.apply(folder.path());
        }
    }

    private static List<String> join(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
