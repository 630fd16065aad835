package org.hlscosim.cosim.scaffold;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.hlscosim.cosim.glue.TopPort;
import org.hlscosim.cosim.project.Expectation;
import org.hlscosim.cosim.project.FlagWords;
import org.hlscosim.cosim.project.PortSettings;
import org.hlscosim.cosim.project.Project;
import org.hlscosim.cosim.subject.OwnSubject;
import org.hlscosim.golden.typed.LeafPlan;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/** Writes a commented {@code hlscosim.yaml} that says all that is known of a kernel. */
public final class ProjectText {
    private final StringBuilder text = new StringBuilder();
    private final OwnSubject subject;
    private final Path folder;

    private ProjectText(OwnSubject subject, Path folder) {
        this.subject = subject;
        this.folder = folder.toAbsolutePath().normalize();
    }

    /**
     * The file's text, with paths from {@code folder}.
     *
     * @param given the files that the user named as the kernel
     * @param flags what the user's flags said, apart from those files
     * @param skeleton the golden to name if the user gave no expected side
     */
    public static String of(OwnSubject subject, List<Path> given, Project flags, Path folder, String skeleton) {
        ProjectText file = new ProjectText(subject, folder);
        file.text.append(
                "# Check the kernel with: hlscosim verify hlscosim.yaml\n# Paths start from this file's folder. A flag overrules the same setting here.\nversion: 1\n\n");
        file.text.append("sources: " + file.paths(given) + "\ntop: " + quoted(subject.top()) + "\n");
        file.optional("macros", mapping(flags.macros()), "{N_TAPS: 16}", "as with -D");
        file.optional(
                "cflags",
                flags.flags().isEmpty() ? "" : quoted(file.relativeFlags(flags.flags())),
                "-Iinclude -std=c++17",
                "more for the compiler");
        file.optional(
                "data",
                flags.data().isEmpty() ? "" : file.paths(flags.data()),
                "[weights]",
                "files and folders that the kernel opens");
        file.optional(
                "calls",
                flags.calls() == 0 ? "" : Integer.toString(flags.calls()),
                "64",
                "calls in a row that share static variables");
        file.addExpectation(flags.expectation(), skeleton);
        file.addPorts(flags.ports());
        return file.text.toString();
    }

    private void addExpectation(Expectation given, String skeleton) {
        text.append("\n# The expected side: a Java golden, or C++ with the same top.\n");
        String golden = given.golden().isEmpty() ? skeleton : relative(Path.of(given.golden()));
        optional("golden", given.reference().isEmpty() ? quoted(golden) : "", skeleton, "");
        optional("reference", given.reference().isEmpty() ? "" : paths(given.reference()), "reference.cpp", "");
        optional(
                "tolerance",
                given.tolerance() == null ? "" : given.tolerance().toString(),
                "1",
                "in LSBs, for a reference in float or double");
    }

    private void addPorts(PortSettings given) {
        text.append("""

                # depth:     elements, as in 64, 1..64, n or rows*cols
                # range:     legal values, as in 0..100 or -0.5..0.5; a field is a port of its own, as in cmd.length
                # direction: in or out
                # input:     a CSV, text or .npy file from which the first cases take their data
                ports:
                """);
        for (TopPort port : subject.ports()) {
            if (port.sort() != TopPort.Sort.RETURNED) {
                addPort(port, given);
            }
        }
        addSingleStreams(given);
        given.ranges().forEach((name, range) -> {
            if (!isPort(name)) {
                text.append("  " + quoted(name) + ":\n    range: " + quoted(range) + "\n");
                text.append(given.ignored().contains(name) ? "    ignore: true\n" : "");
            }
        });
        given.ignored().stream()
                .filter(name -> !isPort(name) && !given.ranges().containsKey(name))
                .forEach(name -> text.append("  " + quoted(name) + ":\n    ignore: true\n"));
    }

    /** What the user said of single streams of an array. */
    private void addSingleStreams(PortSettings given) {
        Set<String> names = new TreeSet<>(given.depths().keySet());
        names.addAll(given.directions().keySet());
        names.removeIf(this::isPort);
        for (String name : names) {
            text.append("  " + quoted(name) + ":\n");
            addGiven(name, given);
        }
    }

    private void addGiven(String name, PortSettings given) {
        if (given.directions().containsKey(name)) {
            text.append("    direction: " + quoted(given.directions().get(name)) + "\n");
        }
        if (given.depths().containsKey(name)) {
            text.append("    depth: " + quoted(given.depths().get(name)) + "\n");
        }
    }

    private void addPort(TopPort port, PortSettings given) {
        String name = port.portNames().get(0);
        text.append("  " + port.name() + ":  # " + Names.oneLine(port.spelling()) + "\n");
        String range = given.ranges().getOrDefault(port.name(), "");
        try {
            if (port.sort() == TopPort.Sort.SCALAR) {
                List<LeafPlan> leaves = subject.survey().plan(name).leaves();
                range = range.isEmpty() && leaves.size() == 1 && leaves.get(0).bound() != null
                        ? String.valueOf(leaves.get(0).bound())
                        : range;
            } else if (isUniform(port)) {
                String direction = subject.survey().direction(port, name);
                text.append("    direction: " + direction + "\n");
                if (port.isMemory() || direction.equals("in")) {
                    text.append("    depth: "
                            + quoted(subject.survey().plan(name).extent().toString()) + "\n");
                }
            } else {
                addGiven(port.name(), given);
            }
        } catch (BadInputException sizeUnknown) {
            addGiven(port.name(), given);
            boolean needed = port.sort() != TopPort.Sort.SCALAR
                    && (port.declaredCount() == 0 || port.sort() == TopPort.Sort.STREAM)
                    && !given.depths().containsKey(port.name());
            text.append(needed ? "    # depth: 64  # a pointer or an input stream needs one\n" : "");
        }
        text.append(range.isEmpty() ? "    # range: 0..1\n" : "    range: " + quoted(range) + "\n");
        if (given.inputs().containsKey(port.name())) {
            text.append("    input: " + quoted(relative(given.inputs().get(port.name()))) + "\n");
        }
        text.append(given.ignored().contains(port.name()) ? "    ignore: true\n" : "");
    }

    /** What one direction and one depth cannot say, as of streams that differ, is left to trial calls on each run. */
    private boolean isUniform(TopPort port) {
        return port.portNames().stream().allMatch(subject.survey()::isSettled)
                && port.portNames().stream()
                                .map(name ->
                                        subject.survey().plan(name).extent().toString())
                                .distinct()
                                .count()
                        == 1;
    }

    private boolean isPort(String name) {
        return subject.ports().stream()
                .anyMatch(port ->
                        port.sort() != TopPort.Sort.RETURNED && port.name().equals(name));
    }

    private void optional(String key, String value, String example, String comment) {
        text.append(value.isEmpty() ? "# " + key + ": " + example : key + ": " + value);
        text.append(comment.isEmpty() ? "\n" : "  # " + comment + "\n");
    }

    private String relativeFlags(List<String> flags) {
        return FlagWords.join(flags.stream()
                .map(flag ->
                        flag.startsWith("-I") && flag.length() > 2 ? "-I" + relative(Path.of(flag.substring(2))) : flag)
                .toList());
    }

    private String paths(List<Path> files) {
        StringJoiner list = new StringJoiner(", ", "[", "]");
        files.forEach(file -> list.add(quoted(relative(file))));
        return list.toString();
    }

    private String relative(Path file) {
        String path = folder.relativize(file.toAbsolutePath().normalize()).toString();
        return path.isEmpty() ? "." : path;
    }

    private static String mapping(Map<String, String> values) {
        StringJoiner list = new StringJoiner(", ", "{", "}").setEmptyValue("");
        values.forEach((key, value) -> list.add(key + ": " + quoted(value)));
        return list.toString();
    }

    /** A YAML scalar that reads back as this very text. */
    private static String quoted(String value) {
        return value.matches("[\\w./][\\w./*+-]*|-\\d[\\d.-]*")
                ? value
                : '"' + new String(JsonStringEncoder.getInstance().quoteAsString(value)) + '"';
    }
}
