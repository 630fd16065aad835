package org.hlscosim.cosim.sweep;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.hlscosim.cosim.build.Macros;
import org.hlscosim.cosim.project.Expectation;
import org.hlscosim.cosim.project.PortSettings;
import org.hlscosim.cosim.project.Project;
import org.hlscosim.cosim.subject.OwnSubject;
import org.hlscosim.cosim.subject.ReferenceProject;
import org.hlscosim.cosim.subject.Subjects;
import org.hlscosim.golden.sweep.Grid;
import org.hlscosim.model.input.BadInputException;

/** A user's C++ at each point of a grid of macros and typedefs, and its reference. */
public final class SweptSources {
    private final Subjects subjects;
    private final Project original;
    private final Project swept;
    private final Set<String> typedefs;
    private final Grid grid;
    private final Set<Path> files;
    private final String code;
    private final Set<String> variables = new HashSet<>();

    /** Checks the keys. {@code macros} and {@code types} hold the values of each, as {@link Grid} takes them. */
    public SweptSources(Subjects subjects, Project project, Map<String, String> macros, Map<String, String> types) {
        if (project.expectation().reference().isEmpty()) {
            throw new BadInputException(
                    "a sweep of your own kernel measures it against --reference: C++ with the same top, best in double");
        }
        this.subjects = subjects;
        original = project;
        typedefs = types.keySet();
        Map<String, String> definitions = new LinkedHashMap<>(macros);
        types.forEach((name, text) -> {
            if (definitions.put(name, text) != null) {
                throw new BadInputException(name + " is given both to -D and to --type");
            }
        });
        grid = new Grid(definitions, values -> Map.of());
        files = onSomePoint(values -> subjects.filesOf(project.withMacros(macrosAt(values))));
        code = Macros.textOf(files);
        for (String key : macros.keySet()) {
            if (TypedefCopy.isOnlyATypedef(key, code)) {
                throw new BadInputException("-D " + key + ": that is a typedef, and no macro; sweep it with --type");
            }
        }
        macros.keySet().stream()
                .filter(key -> grid.isFollowed(key) && isUnused(key, code))
                .forEach(variables::add);
        Macros.requireUsed(
                macros.keySet().stream()
                        .filter(key -> grid.varies(key) && !variables.contains(key))
                        .toList(),
                files,
                "the kernel");
        swept = typedefs.isEmpty()
                ? project
                : TypedefCopy.of(
                        project,
                        files,
                        typedefs,
                        SweepFolder.inCache(subjects.tools().get().cache()));
    }

    private static boolean isUnused(String macro, String code) {
        return !Macros.isReadByHeaders(macro) && !Macros.mentions(code, macro);
    }

    /** What {@code work} gives at the first of a few points where it succeeds, the last point first. */
    <T> T onSomePoint(Function<Map<String, String>, T> work) {
        int last = grid.size() - 1;
        List<BadInputException> problems = new ArrayList<>();
        for (int point : IntStream.of(last, 0, last / 2, last - last / 4, last / 4)
                .distinct()
                .toArray()) {
            try {
                return work.apply(grid.at(point));
            } catch (BadInputException illegal) {
                problems.add(illegal);
            }
        }
        throw problems.get(0);
    }

    Grid grid() {
        return grid;
    }

    Project project() {
        return original;
    }

    /** The kernel's sources and the user's headers that they include. */
    public Set<Path> files() {
        return files;
    }

    private Map<String, String> macrosAt(Map<String, String> values) {
        Map<String, String> macros = new LinkedHashMap<>(original.macros());
        macros.putAll(values);
        macros.keySet().removeAll(typedefs);
        macros.keySet().removeAll(variables);
        return macros;
    }

    /** Builds the kernel at a point. A macro that only the reference uses is left out. */
    OwnSubject kernelAt(Map<String, String> values) {
        Map<String, String> macros = macrosAt(values);
        macros.keySet().removeIf(key -> isUnused(key, code));
        typedefs.forEach(name -> macros.put(TypedefCopy.macroFor(name), values.get(name)));
        return open(swept, macros, original.ports());
    }

    /** Builds the reference, with the macros that are fixed. It gets the swept ones only if it does not build without. */
    OwnSubject reference(String top, Map<String, String> sample) {
        Map<String, String> fixed = macrosAt(sample);
        fixed.keySet().removeIf(grid::varies);
        try {
            return referenceWith(top, fixed);
        } catch (BadInputException needsSweptMacros) {
            return referenceWith(top, macrosAt(sample));
        }
    }

    private OwnSubject referenceWith(String top, Map<String, String> given) {
        Project reference = ReferenceProject.of(original.withMacros(given)).withTop(top);
        String itsCode = Macros.textOf(subjects.filesOf(reference));
        Macros.requireUsed(
                given.keySet().stream().filter(key -> isUnused(key, itsCode)).toList(),
                files,
                "the kernel, the reference");
        Map<String, String> macros = new LinkedHashMap<>(reference.macros());
        macros.keySet().removeIf(key -> isUnused(key, itsCode));
        return open(reference, macros, PortSettings.NONE);
    }

    private OwnSubject open(Project project, Map<String, String> macros, PortSettings ports) {
        return (OwnSubject) subjects.open(
                new Project(
                        project.sources(),
                        project.top(),
                        macros,
                        project.flags(),
                        project.directives(),
                        project.data(),
                        project.calls(),
                        ports,
                        Expectation.NONE),
                Map.of());
    }

    List<String> flags(Map<String, String> values) {
        List<String> words = new ArrayList<>();
        values.forEach((key, value) -> words.addAll(
                variables.contains(key)
                        ? List.of()
                        : List.of(typedefs.contains(key) ? "--type" : "-D", key + "=" + value)));
        return words;
    }
}
