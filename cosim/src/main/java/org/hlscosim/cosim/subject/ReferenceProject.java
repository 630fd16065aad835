package org.hlscosim.cosim.subject;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.hlscosim.cosim.project.Project;
import org.hlscosim.cosim.project.VitisConfig.Source;

/** How a kernel's reference is built. */
public final class ReferenceProject {
    private ReferenceProject() {}

    /**
     * Plain sources are built as the kernel's first one is. A project also gets the kernel's settings, but keeps its
     * own macros and data files: they may be the very difference that is being checked.
     */
    public static Project of(Project kernel) {
        List<Path> files = kernel.expectation().reference();
        Project own = Project.read(files);
        Set<String> defined = new HashSet<>(own.macros().keySet());
        Stream.concat(own.flags().stream(), own.sources().stream().flatMap(source -> source.flags().stream()))
                .filter(flag -> flag.startsWith("-D"))
                .forEach(flag -> defined.add(macroOf(flag)));

        List<String> flags = new ArrayList<>();
        if (own.sources().stream().map(Source::file).toList().equals(files)) {
            kernel.sources().stream().limit(1).forEach(source -> flags.addAll(source.flags()));
        }
        flags.addAll(kernel.flags());
        flags.removeIf(flag -> flag.startsWith("-D") && defined.contains(macroOf(flag)));
        Map<String, String> macros = new LinkedHashMap<>(kernel.macros());
        macros.keySet().removeAll(defined);
        List<Path> data = kernel.data().stream()
                .filter(file ->
                        own.data().stream().noneMatch(mine -> nameOf(mine).equals(nameOf(file))))
                .toList();
        return own.overruledBy(
                new Project(List.of(), "", macros, flags, List.of(), data, 0, kernel.ports(), own.expectation()));
    }

    private static String macroOf(String flag) {
        return flag.substring(2).split("=", 2)[0];
    }

    private static String nameOf(Path file) {
        return file.toFile().getName();
    }
}
