package org.hlscosim.cosim.project;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hlscosim.cosim.project.VitisConfig.Source;
import org.hlscosim.model.input.BadInputException;

/**
 * A user's kernel and how to check it, from source files, an {@code hls_config.cfg}, an {@code hlscosim.yaml} or flags.
 *
 * @param top the top function, or empty if it is to be worked out
 * @param directives Vitis interface directives
 * @param data files and folders that the kernel opens
 * @param calls the calls in each run that shares statics, or 0 to let the kernel's having statics decide
 */
public record Project(
        List<Source> sources,
        String top,
        Map<String, String> macros,
        List<String> flags,
        List<String> directives,
        List<Path> data,
        int calls,
        PortSettings ports,
        Expectation expectation) {
    private static final String INTERFACE_DIRECTIVE = "syn.directive.interface=";

    /** Whether a KERNEL word names a file rather than a built-in. */
    public static boolean isFile(String kernel) {
        return kernel.contains(".") || kernel.contains("/");
    }

    /** The project that source files make, or that one project file describes. */
    public static Project read(List<Path> files) {
        Path first = files.get(0);
        if (files.size() == 1 && first.toString().matches("(?is).*\\.ya?ml")) {
            return ProjectFile.read(first);
        }
        if (files.size() == 1 && first.toString().matches("(?is).*\\.(cfg|ini)")) {
            return of(VitisConfig.read(first));
        }
        List<Source> sources = new ArrayList<>();
        for (Path file : files) {
            if (!Source.isCompiled(file) && !file.toString().matches("(?is).*\\.(h|hh|hpp|hxx|tpp)")) {
                throw new BadInputException(
                        file + ": expected C or C++ sources, or else one hls_config.cfg or hlscosim.yaml");
            }
            sources.add(new Source(file, List.of()));
        }
        return new Project(
                sources, "", Map.of(), List.of(), List.of(), List.of(), 0, PortSettings.NONE, Expectation.NONE);
    }

    private static Project of(VitisConfig config) {
        List<String> directives = config.directives().stream()
                .filter(line -> line.startsWith(INTERFACE_DIRECTIVE))
                .map(line -> line.substring(INTERFACE_DIRECTIVE.length()))
                .toList();
        return new Project(
                config.sources(),
                config.top(),
                Map.of(),
                config.linkerFlags(),
                directives,
                config.dataFiles(),
                0,
                PortSettings.NONE,
                Expectation.NONE);
    }

    /** This project with whatever {@code later} says in place of, or in addition to, its own. */
    public Project overruledBy(Project later) {
        return new Project(
                join(sources, later.sources),
                later.top.isEmpty() ? top : later.top,
                merge(macros, later.macros),
                join(flags, later.flags),
                join(directives, later.directives),
                join(data, later.data),
                later.calls == 0 ? calls : later.calls,
                ports.overruledBy(later.ports),
                expectation.overruledBy(later.expectation));
    }

    public Project withMacros(Map<String, String> others) {
        return new Project(sources, top, others, flags, directives, data, calls, ports, expectation);
    }

    public Project withMoreMacros(Map<String, String> more) {
        return withMacros(merge(macros, more));
    }

    public Project withTop(String other) {
        return new Project(sources, other, macros, flags, directives, data, calls, ports, expectation);
    }

    static <V> Map<String, V> merge(Map<String, V> earlier, Map<String, V> later) {
        Map<String, V> all = new LinkedHashMap<>(earlier);
        all.putAll(later);
        return all;
    }

    static <V> List<V> join(List<V> earlier, List<V> later) {
        List<V> all = new ArrayList<>(earlier);
        all.addAll(later);
        return all;
    }
}
