package org.hlscosim.cosim.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A one-line fault in a copy of a built-in kernel's twin: {@code good}, in {@code file}, becomes {@code bad}. */
record PlantedFault(String file, String good, String bad) {
    /** Requires that {@code verify} finds it and that the command it prints fails again. Returns the report. */
    String caughtBy(String kernel, String source, Path folder, String... flags) throws IOException {
        Cli.plant(kernel, folder, file, good, bad);
        Cli.Result found = Cli.run(
                        "verify", kernel, List.of(flags), "--source", folder.resolve(source), "--out-dir", folder)
                .expect(1);
        found.again().expect(1);
        return found.out();
    }
}
