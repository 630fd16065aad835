package org.hlscosim.cosim.subject;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hlscosim.axi.Fault;
import org.hlscosim.cosim.build.Compilation;
import org.hlscosim.cosim.build.Macros;
import org.hlscosim.cosim.build.Toolchain;
import org.hlscosim.cosim.csim.Csim;
import org.hlscosim.cosim.csim.CsimOptions;
import org.hlscosim.cosim.csim.Tracing;
import org.hlscosim.cosim.csim.WorkerPool;
import org.hlscosim.cosim.glue.TopGlue;
import org.hlscosim.cosim.glue.TopPort;
import org.hlscosim.cosim.project.PortSettings;
import org.hlscosim.cosim.project.Project;
import org.hlscosim.golden.typed.PortBinding;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.Twin;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Implementation;

/** Compiles a user's top as the C++ of a golden that has ports and keys of its own. */
final class BoundKernel {
    private BoundKernel() {}

    /** {@code project} has only those macros that are no key of the golden. */
    static Implementation compile(ConfiguredKernel golden, Project project, Toolchain tools, CsimOptions options) {
        PortSettings given = project.ports();
        if (project.expectation().tolerance() != null
                || project.calls() != 0
                || !given.inputs().isEmpty()
                || !given.ignored().isEmpty()) {
            throw new BadInputException(
                    "the golden " + golden.name()
                            + " brings its own cases and is matched bit for bit, so tolerance, calls, input and ignore do not apply");
        }
        Workshop workshop = new Workshop(tools, options);
        try {
            WorkerPool workers = workshop.startWorkers(project);
            UserProgram program = inspect(workshop.compilation(), golden, project);
            Macros.requireUsed(
                    project.macros().keySet(),
                    program.sources().files(),
                    program.sources().names());
            List<TopPort> ports = TopPort.allOf(program.function());
            Signature signature = TopGlue.signature(ports);
            PortBinding binding = new PortBinding(
                    golden.signature(), signature, project.expectation().bind());
            Set<Fault.Kind> asserted =
                    Boolean.FALSE.equals(project.expectation().asserts())
                            ? Set.of()
                            : golden.design().twin().map(Twin::assertedFaults).orElse(Set.of());
            return binding.around(new Csim(
                            countingTraffic(signature),
                            asserted,
                            workers,
                            program.build(workshop.compilation(), ports, List.of(), Tracing.COUNTS),
                            workshop::close)
                    .checkingOwnArrays());
        } catch (RuntimeException failure) {
            workshop.close();
            throw failure;
        }
    }

    /** The binding passes on the counts of those memories whose traffic the golden states. */
    private static Signature countingTraffic(Signature signature) {
        return new Signature(signature.ports().stream()
                .map(port -> port instanceof Port.Memory
                        ? new Port.Memory(port.name(), port.wordBits(), port.meaning())
                        : port)
                .toList());
    }

    /** The golden's keys become macros, except those that the sources declare, as template parameters often do. */
    private static UserProgram inspect(Compilation compilation, ConfiguredKernel golden, Project project) {
        Map<String, String> macros = new LinkedHashMap<>(project.macros());
        String top = project.top();
        for (Map.Entry<String, Object> setting : golden.config().values().entrySet()) {
            macros.put(setting.getKey(), setting.getValue().toString());
            top = top.replaceAll(
                    "\\b" + setting.getKey() + "\\b",
                    Matcher.quoteReplacement(setting.getValue().toString()));
        }
        UserSources sources = UserSources.preprocess(compilation, project.withMacros(macros));
        String text = Macros.textOf(sources.files());
        if (macros.keySet().removeIf(key -> golden.config().values().containsKey(key) && isDeclared(key, text))) {
            sources = UserSources.preprocess(compilation, project.withMacros(macros));
        }
        return UserProgram.inspect(compilation, project.withTop(top), sources);
    }

    private static boolean isDeclared(String key, String text) {
        return Pattern.compile("\\b(int|bool|unsigned|long|size_t|typename|class)\\s+" + key + "\\s*[,>=;]")
                .matcher(text)
                .find();
    }
}
