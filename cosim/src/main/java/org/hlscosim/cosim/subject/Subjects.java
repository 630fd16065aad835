package org.hlscosim.cosim.subject;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.hlscosim.cosim.build.BuildCache;
import org.hlscosim.cosim.build.Compilation;
import org.hlscosim.cosim.build.Toolchain;
import org.hlscosim.cosim.csim.Csim;
import org.hlscosim.cosim.csim.CsimOptions;
import org.hlscosim.cosim.java.UserClasses;
import org.hlscosim.cosim.project.Expectation;
import org.hlscosim.cosim.project.Project;
import org.hlscosim.model.BuiltInKernels;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.Kernel;
import org.hlscosim.model.config.ConfigKey;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.run.Golden;

/** Opens subjects. The toolchain is asked for only when something must be compiled. */
public record Subjects(Supplier<Toolchain> tools, CsimOptions options) {
    /** A built-in kernel, or the one in a Java file or jar. */
    public static Kernel kernelNamed(String name, BuildCache cache) {
        return Expectation.isJavaFile(name)
                ? UserClasses.instanceOf(Kernel.class, Path.of(name), cache)
                : BuiltInKernels.named(name);
    }

    /** A kernel that has its own twin. {@code ranges} confine its arguments. */
    public Subject builtIn(ConfiguredKernel kernel, Map<String, String> ranges) {
        return new BuiltInSubject(
                kernel,
                ranges,
                () -> {
                    Csim twin = Csim.ofTwin(kernel, tools.get(), options);
                    return options.source() == null ? twin : twin.checkingOwnArrays();
                },
                true);
    }

    /**
     * A user's kernel.
     *
     * @param recordedConfig settings from a vector file, for a golden whose keys the project leaves open
     */
    public Subject open(Project project, Map<String, String> recordedConfig) {
        Expectation expectation = project.expectation();
        String name = expectation.golden();
        if (!name.isEmpty() && !expectation.reference().isEmpty()) {
            throw new BadInputException("give either a reference or a golden as the expected side, not both");
        }
        Toolchain toolchain = tools.get();
        if (name.isEmpty()) {
            return OwnSubject.open(project, null, toolchain, options);
        }
        if (!Expectation.isJavaFile(name)) {
            return boundTo(BuiltInKernels.named(name), project, recordedConfig, toolchain);
        }
        Path file = Path.of(name);
        List<Class<?>> classes = UserClasses.load(file, toolchain.cache());
        if (classes.stream().anyMatch(Kernel.class::isAssignableFrom)) {
            return boundTo(
                    UserClasses.instanceOf(Kernel.class, file, toolchain.cache()), project, recordedConfig, toolchain);
        }
        // Each instance has a class loader of its own, so that threads cannot share a static field.
        return OwnSubject.open(
                project, () -> UserClasses.instanceOf(Golden.class, file, toolchain.cache()), toolchain, options);
    }

    /** A project's sources and the user's headers that they include, by real path. */
    public Set<Path> filesOf(Project project) {
        try (Compilation compilation = new Compilation(tools.get())) {
            return UserSources.preprocess(compilation, project).files();
        }
    }

    private Subject boundTo(Kernel golden, Project project, Map<String, String> recordedConfig, Toolchain toolchain) {
        Map<String, String> settings = new LinkedHashMap<>(recordedConfig);
        Map<String, String> plainMacros = new LinkedHashMap<>(project.macros());
        for (ConfigKey<?> key : golden.keys()) {
            String value = plainMacros.remove(key.name());
            if (value != null) {
                settings.put(key.name(), value);
            }
        }
        ConfiguredKernel kernel = ConfiguredKernel.of(golden, settings);
        return new BuiltInSubject(
                kernel,
                project.ports().ranges(),
                () -> BoundKernel.compile(kernel, project.withMacros(plainMacros), toolchain, options),
                false);
    }
}
