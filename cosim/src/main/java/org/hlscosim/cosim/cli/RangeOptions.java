package org.hlscosim.cosim.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The flag that says which made-up calls are legal: generated cases, and the experiments that look for a cause. */
final class RangeOptions {
    @Option(
            names = "--arg",
            paramLabel = "NAME=VALUE",
            description = "Pin an argument, or bound it with NAME=LO..HI; also your kernel's fields and data.")
    private List<String> bounds = new ArrayList<>();

    Map<String, String> parsed() {
        return Settings.parse("--arg", bounds);
    }

    List<String> repeat() {
        return bounds.stream().flatMap(bound -> Stream.of("--arg", bound)).toList();
    }

    /** As in {@code n_rows=4 n_cols=1..8}. */
    String describe() {
        return String.join(" ", bounds);
    }
}
