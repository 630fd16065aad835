package org.hlscosim.cosim.csim;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.hlscosim.cosim.build.Tool;
import org.jspecify.annotations.Nullable;

/**
 * Finds the user's source lines at offsets into a kernel's library. Only a failure pays for the debug information:
 * the library is built again with it, which moves no code.
 */
final class SourceLines {
    private static final int CALLERS_SHOWN = 2;

    /** addr2line 2.40 misnames the first file of DWARF 5. */
    private static final List<String> LINES_ONLY = List.of("-gdwarf-4", "-g1");

    private final KernelBuild build;
    private @Nullable Path withLines;

    SourceLines(KernelBuild build) {
        this.build = build;
    }

    /** As in {@code fir.cpp:12, called from fir.cpp:30}; empty if no offset lies in the user's own code. */
    synchronized String at(List<String> hexOffsets) {
        if (withLines == null) {
            withLines = build.rebuild().apply(build.tracing(), LINES_ONLY).kernel();
        }
        List<String> arguments = new ArrayList<>(List.of("--inlines", "--exe", withLines.toString()));
        arguments.addAll(hexOffsets);
        byte[] places = Tool.binutils("addr2line").run("find the kernel's source lines", arguments);
        return new String(places, StandardCharsets.UTF_8)
                .lines()
                .map(line -> line.replaceFirst(" \\(discriminator \\d+\\)$", ""))
                .filter(line -> line.matches(".*:[1-9]\\d*") && isUsers(line.substring(0, line.lastIndexOf(':'))))
                .map(line -> line.substring(line.lastIndexOf('/') + 1))
                .distinct()
                .limit(1 + CALLERS_SHOWN)
                .collect(Collectors.joining(", called from "));
    }

    private boolean isUsers(String file) {
        return build.userFiles().contains(Path.of(file).toAbsolutePath().normalize());
    }
}
