package org.hlscosim.cosim.project;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hlscosim.cosim.project.YamlNode.Settings;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/** Reads an {@code hlscosim.yaml}. */
final class ProjectFile {
    private static final List<String> KEYS = List.of(
            "version",
            "sources",
            "top",
            "macros",
            "include",
            "cflags",
            "data",
            "calls",
            "ports",
            "reference",
            "golden",
            "tolerance",
            "bind",
            "asserts");
    private static final List<String> PORT_KEYS = List.of("depth", "direction", "range", "input", "ignore");

    private ProjectFile() {}

    static Project read(Path file) {
        try {
            return read(file, YamlNode.read(file));
        } catch (InvalidPathException illegal) {
            throw FileProblem.of(illegal).at(file.toString());
        }
    }

    private static Project read(Path file, YamlNode root) {
        Settings keys = root.settings(KEYS);
        YamlNode version = keys.get("version");
        if (!version.isEmpty() && !version.text().equals("1")) {
            throw version.problem("unknown version " + Names.quote(version.text()) + "; this hlscosim reads version 1");
        }
        List<Path> sources = paths(keys.get("sources"));
        if (sources.isEmpty()
                || sources.stream().anyMatch(source -> source.toString().matches("(?is).*\\.ya?ml"))) {
            throw root.problem("\"sources\" must list the kernel's C or C++ files, or its hls_config.cfg");
        }
        List<String> flags = new ArrayList<>();
        paths(keys.get("include")).forEach(folder -> flags.add("-I" + folder.toAbsolutePath()));
        flags.addAll(flags(keys.get("cflags"), file.toAbsolutePath().resolveSibling("")));
        YamlNode calls = keys.get("calls");
        if (!calls.isEmpty() && !calls.text().matches("[1-9]\\d{0,5}")) {
            throw calls.problem("calls must be a whole number from 1 to 999999, but is " + Names.quote(calls.text()));
        }
        return Project.read(sources)
                .overruledBy(new Project(
                        List.of(),
                        keys.get("top").text(),
                        texts(keys.get("macros")),
                        flags,
                        List.of(),
                        paths(keys.get("data")),
                        calls.isEmpty() ? 0 : Integer.parseInt(calls.text()),
                        ports(keys.get("ports")),
                        expectation(keys)));
    }

    /** The items of a list make one line, so that {@code [-I, inc]} names a folder beside the file. */
    private static List<String> flags(YamlNode list, Path folder) {
        List<String> parts = list.items().stream().map(YamlNode::text).toList();
        try {
            return FlagWords.flags(String.join(" ", parts), folder);
        } catch (BadInputException problem) {
            throw list.problem(String.valueOf(problem.getMessage()));
        }
    }

    private static Expectation expectation(Settings keys) {
        YamlNode golden = keys.get("golden");
        YamlNode tolerance = keys.get("tolerance");
        if (!tolerance.isEmpty() && !tolerance.text().matches("(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,2})?")) {
            throw tolerance.problem(
                    "tolerance must be a number of LSBs, such as 1 or 0.5, but is " + Names.quote(tolerance.text()));
        }
        return new Expectation(
                paths(keys.get("reference")),
                Expectation.isJavaFile(golden.text()) ? golden.path().toString() : golden.text(),
                tolerance.isEmpty() ? null : Double.valueOf(tolerance.text()),
                texts(keys.get("bind")),
                keys.get("asserts").isEmpty() ? null : keys.get("asserts").flag());
    }

    private static PortSettings ports(YamlNode all) {
        PortSettings ports = new PortSettings(
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                new ArrayList<>());
        all.entries().forEach((name, node) -> {
            Settings keys = node.settings(PORT_KEYS);
            putText(ports.depths(), name, keys.get("depth"));
            putText(ports.directions(), name, keys.get("direction"));
            putText(ports.ranges(), name, keys.get("range"));
            if (!keys.get("input").isEmpty()) {
                ports.inputs().put(name, keys.get("input").path());
            }
            if (!keys.get("ignore").isEmpty() && keys.get("ignore").flag()) {
                ports.ignored().add(name);
            }
        });
        return ports;
    }

    /** A range may also be written as the list {@code [LO, HI]}. */
    private static void putText(Map<String, String> into, String name, YamlNode value) {
        List<YamlNode> ends = value.items();
        if (!ends.isEmpty()) {
            into.put(
                    name,
                    ends.size() == 2 ? ends.get(0).text() + ".." + ends.get(1).text() : value.text());
        }
    }

    private static List<Path> paths(YamlNode list) {
        return list.items().stream().map(YamlNode::path).toList();
    }

    private static Map<String, String> texts(YamlNode mapping) {
        Map<String, String> texts = new LinkedHashMap<>();
        mapping.entries().forEach((key, value) -> {
            if (value.isEmpty()) {
                throw value.problem(Names.quote(key) + " has no value; a macro that need only be defined takes 1");
            }
            texts.put(key, value.text());
        });
        return texts;
    }
}
