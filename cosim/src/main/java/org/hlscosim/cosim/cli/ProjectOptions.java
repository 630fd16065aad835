package org.hlscosim.cosim.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hlscosim.cosim.project.Expectation;
import org.hlscosim.cosim.project.PortSettings;
import org.hlscosim.cosim.project.Project;
import org.hlscosim.model.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags for a user's own kernel. Each overrules the same setting of a project file. */
final class ProjectOptions {
    @Option(names = "--top", paramLabel = "NAME", description = "The top function, such as fir or 'core<16,4>'.")
    private String top = "";

    @Option(
            names = "--reference",
            paramLabel = "FILE",
            description = "C++ with the same top, to compare with: sources (repeat the flag) or a project.")
    private List<Path> reference = new ArrayList<>();

    @Option(
            names = "--golden",
            paramLabel = "NAME|FILE.java",
            description = "A built-in or Java golden to compare with.")
    private String golden = "";

    @Option(names = "--tolerance", paramLabel = "LSBS", description = "How far a value may be off, in its last places.")
    private @Nullable Double tolerance;

    @Option(
            names = "--depth",
            paramLabel = "PORT=N",
            description = "The elements behind a pointer or in an input stream: 64, 1..64, n or rows*cols.")
    private List<String> depths = new ArrayList<>();

    @Option(names = "--direction", paramLabel = "PORT=in|out", description = "Overrule what trial calls say of a port.")
    private List<String> directions = new ArrayList<>();

    @Option(names = "--input", paramLabel = "PORT=FILE", description = "Start from your own data: CSV, text or .npy.")
    private List<String> inputs = new ArrayList<>();

    @Option(
            names = "--ignore",
            paramLabel = "PORT.FIELD",
            description = "Leave an output uncompared, such as out.keep.")
    private List<String> ignored = new ArrayList<>();

    @Option(
            names = "--calls",
            paramLabel = "N",
            description = "Calls in a row that share statics (default: 1 to 128, if it has any).")
    private @Nullable Integer calls;

    @Option(names = "--data", paramLabel = "PATH", description = "A file or folder that the kernel opens.")
    private List<Path> data = new ArrayList<>();

    @Option(
            names = "--bind",
            paramLabel = "PORT=NAME",
            description = "Match a port, field or bit range to a built-in golden's.")
    private List<String> bind = new ArrayList<>();

    /** What these flags, and the others given here, say about a project. */
    Project settings(Map<String, String> macros, List<String> compilerFlags, Map<String, String> ranges) {
        if (tolerance != null && !(tolerance >= 0 && Double.isFinite(tolerance))) {
            throw new BadInputException("--tolerance " + tolerance + ": must be a number of LSBs, 0 or more");
        }
        return new Project(
                List.of(),
                top,
                macros,
                compilerFlags,
                List.of(),
                data,
                calls == null ? 0 : (int) Settings.requireInRange("--calls", calls, 1, 999_999),
                new PortSettings(
                        Settings.parse("--depth", depths),
                        Settings.parse("--direction", directions),
                        ranges,
                        inputs(),
                        ignored),
                new Expectation(reference, golden, tolerance, Settings.parse("--bind", bind), null));
    }

    /** The words that choose the same code and comparison again. */
    List<String> repeat() {
        List<String> words = new ArrayList<>();
        addEach(words, "--top", top.isEmpty() ? List.of() : List.of(top));
        addEach(words, "--reference", reference.stream().map(ShellWords::path).toList());
        addEach(words, "--golden", golden.isEmpty() ? List.of() : List.of(golden));
        addEach(words, "--tolerance", tolerance == null ? List.of() : List.of(tolerance.toString()));
        addEach(words, "--ignore", ignored);
        addEach(words, "--data", data.stream().map(ShellWords::path).toList());
        addEach(words, "--bind", bind);
        addEach(words, "--depth", depths);
        addEach(words, "--direction", directions);
        addEach(words, "--calls", calls == null ? List.of() : List.of(calls.toString()));
        return words;
    }

    /** A built-in kernel would silently ignore these flags, and the user would believe that they took effect. */
    void requireNone(String builtIn) {
        refuse(builtIn, inputs);
    }

    /** The files of {@code --input}, which is the one flag here that a sweep of a built-in kernel takes. */
    Map<String, Path> onlyInputs(String builtIn) {
        refuse(builtIn, List.of());
        return inputs();
    }

    private Map<String, Path> inputs() {
        Map<String, Path> files = new LinkedHashMap<>();
        Settings.parse("--input", inputs).forEach((port, file) -> files.put(port, Path.of(file)));
        return files;
    }

    private void refuse(String builtIn, List<String> unwantedInputs) {
        List<String> words = repeat();
        addEach(words, "--input", unwantedInputs);
        if (!words.isEmpty()) {
            throw new BadInputException(
                    words.get(0) + " is for a kernel given as a C++ or project file, and " + builtIn + " is built in");
        }
    }

    List<Path> inputFiles() {
        List<Path> files = new ArrayList<>(reference);
        files.addAll(data);
        files.addAll(inputs().values());
        if (Expectation.isJavaFile(golden)) {
            files.add(Path.of(golden));
        }
        return files;
    }

    private static void addEach(List<String> words, String flag, List<String> values) {
        values.forEach(value -> words.addAll(List.of(flag, value)));
    }
}
