package org.hlscosim.cosim.build;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/** The C++ compiler: {@code $CXX}, or else g++. */
public record CxxCompiler(List<String> command) {
    public static CxxCompiler ofUser(Map<String, String> environment) {
        String given = environment.getOrDefault("CXX", "").strip();
        return new CxxCompiler(given.isEmpty() ? List.of("g++") : List.of(given.split("\\s+", -1)));
    }

    /** The first line of {@code --version}. */
    public String version() {
        return new String(run("report its version", List.of("--version")), StandardCharsets.UTF_8)
                .lines()
                .findFirst()
                .orElse("");
    }

    /** As {@link Tool#run}. */
    public byte[] run(String task, List<String> arguments) {
        return new Tool(
                        command,
                        "cannot run the C++ compiler " + this + ": install g++, or set CXX to a compiler's path")
                .run(task, arguments);
    }

    @Override
    public String toString() {
        return String.join(" ", command);
    }
}
