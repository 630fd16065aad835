package org.hlscosim.cosim.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hlscosim.cosim.build.BuildCache;
import org.hlscosim.cosim.csim.CsimOptions;
import org.hlscosim.cosim.project.Expectation;
import org.hlscosim.cosim.project.Project;
import org.hlscosim.cosim.subject.Subject;
import org.hlscosim.cosim.subject.Subjects;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;

/** Every flag that chooses a kernel's code, and the opening of what KERNEL names. */
final class SubjectOptions {
    static final String KERNEL_HELP = "A built-in kernel, your C++ sources, an hls_config.cfg or an hlscosim.yaml.";

    @Mixin
    private ConfigOptions config = new ConfigOptions();

    @Mixin
    private ProjectOptions project = new ProjectOptions();

    @Mixin
    private BuildOptions build = new BuildOptions();

    /** Whether the words of KERNEL name the user's own files. */
    static boolean isOwn(List<String> kernel) {
        return kernel.size() > 1 || kernel.stream().anyMatch(Project::isFile);
    }

    Subject open(List<String> kernel, Map<String, String> ranges, Terminal terminal) {
        return open(kernel, ranges, Map.of(), terminal);
    }

    /** {@code recordedConfig}, from a vector file, supplies the keys of a golden that no flag sets. */
    Subject open(
            List<String> kernel, Map<String, String> ranges, Map<String, String> recordedConfig, Terminal terminal) {
        boolean inJava = kernel.size() == 1 && Expectation.isJavaFile(kernel.get(0));
        if (isOwn(kernel) && !inJava) {
            return subjects(terminal).open(project(kernel, ranges, terminal), recordedConfig);
        }
        Map<String, String> settings = new LinkedHashMap<>(recordedConfig);
        settings.putAll(config.settings());
        ConfiguredKernel configured = ConfiguredKernel.of(
                Subjects.kernelNamed(kernel.get(0), BuildCache.ofUser(terminal.environment())), settings);
        project.requireNone(configured.name());
        return subjects(terminal).builtIn(configured, ranges);
    }

    Subjects subjects(Terminal terminal) {
        return new Subjects(
                () -> build.toolchain(terminal),
                build.csimOptions(config.macros().keySet(), terminal));
    }

    /** The project that the files of KERNEL make, overruled by the flags. */
    Project project(List<String> kernel, Map<String, String> ranges, Terminal terminal) {
        if (build.source() != null) {
            throw new BadInputException("--source replaces a built-in kernel's twin; list your own sources as KERNEL");
        }
        return Project.read(kernel.stream().map(Path::of).toList()).overruledBy(flagSettings(ranges, terminal));
    }

    /** What the flags alone say about a project. */
    Project flagSettings(Map<String, String> ranges, Terminal terminal) {
        return project.settings(
                config.macros(), build.csimOptions(Set.of(), terminal).flags(), ranges);
    }

    Map<String, Path> onlyInputs(String builtIn) {
        return project.onlyInputs(builtIn);
    }

    /** The timeout, and where the kernel's output goes. */
    CsimOptions running(Terminal terminal) {
        return build.csimOptions(Set.of(), terminal);
    }

    /** As {@link BuildOptions#instrument}. */
    void instrument(List<String> flags) {
        build.instrument(flags);
    }

    Map<String, String> macros() {
        return config.macros();
    }

    @Nullable
    Path source() {
        return build.source();
    }

    /** The words that choose the same configuration again. */
    List<String> repeatConfig() {
        List<String> words = new ArrayList<>();
        config.macros().forEach((key, value) -> words.addAll(List.of("-D", key + "=" + value)));
        return words;
    }

    /** The words that make {@code replay} choose the same code. */
    List<String> repeatForReplay(List<String> kernel, Terminal terminal) {
        List<String> words = new ArrayList<>();
        if (isOwn(kernel)) {
            kernel.forEach(file -> words.addAll(List.of("--kernel", file)));
            words.addAll(repeatConfig());
            words.addAll(project.repeat());
        }
        words.addAll(build.repeat(terminal));
        return words;
    }

    /** The files that the flags and KERNEL name, which no output may replace. */
    List<Path> inputFiles(List<String> kernel) {
        List<Path> files = project.inputFiles();
        kernel.stream().filter(Project::isFile).forEach(file -> files.add(Path.of(file)));
        if (build.source() != null) {
            files.add(build.source());
        }
        return files;
    }
}
