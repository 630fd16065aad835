package org.hlscosim.cosim.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** The flag that configures a kernel. */
final class ConfigOptions {
    @Option(
            names = "-D",
            paramLabel = "KEY=VALUE",
            description = "Set a width or mode ('describe KERNEL' lists them), or a macro of your sources.")
    private List<String> definitions = new ArrayList<>();

    Map<String, String> settings() {
        return Settings.parse("-D", definitions);
    }

    /** The same as macros, where a name alone means 1. */
    Map<String, String> macros() {
        return Settings.parse(
                "-D",
                definitions.stream()
                        .map(text -> text.contains("=") ? text : text + "=1")
                        .toList());
    }
}
