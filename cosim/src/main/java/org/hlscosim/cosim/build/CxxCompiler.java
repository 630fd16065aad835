package org.hlscosim.cosim.build;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hlscosim.model.input.BadInputException;

/** The C++ compiler: {@code $CXX}, or else g++. */
public record CxxCompiler(List<String> command) {

    private static final Pattern MISSING_VITIS_HEADER =
            Pattern.compile("error: '?((?:hls|ap)_\\w+\\.h)(?:: No such file|' file not found)");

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
        try {
            return new Tool(
                            command,
                            "cannot run the C++ compiler " + this + ": install g++, or set CXX to a compiler's path")
                    .run(task, arguments);
        } catch (BadInputException problem) {
            Matcher missing = MISSING_VITIS_HEADER.matcher(String.valueOf(problem.getMessage()));
            if (!missing.find()) {
                throw problem;
            }
            throw new BadInputException(
                    problem.getMessage() + "\n" + missing.group(1)
                            + " is not bundled; if it is one of Vitis's, give --ap-include the include folder of an install",
                    problem);
        }
    }

    @Override
    public String toString() {
        return String.join(" ", command);
    }
}
