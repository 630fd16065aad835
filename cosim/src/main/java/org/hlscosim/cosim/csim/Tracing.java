package org.hlscosim.cosim.csim;

import java.util.ArrayList;
import java.util.List;
import org.hlscosim.cosim.build.Compilation;

/** What a build shows of its loads and stores. */
public enum Tracing {
    NONE,
    /**
     * AMD's types read a word again for each use, even to overwrite it, and clang reads it again for each copy. Only the
     * words touched and the words written mean anything.
     */
    WORDS,
    COUNTS;

    /** The linker sends the C library's block moves through the hooks, since that library is not instrumented. */
    static final String LINKER_FLAG = "-Wl,--wrap=memcpy,--wrap=memmove,--wrap=memset";

    /** The hooks are ThreadSanitizer's, so a user's flag may switch them off, or need them for itself. */
    static boolean suits(List<String> userFlags) {
        return userFlags.stream()
                .noneMatch(flag -> flag.matches("-f(no-)?sanitize=.*(address|thread|leak|memory|all).*"));
    }

    /** Besides the hooks, these keep each access where the source has it. */
    static List<String> compilerFlags(Compilation compilation) {
        List<String> flags = new ArrayList<>(
                List.of("-fsanitize=thread", "-fno-builtin-memcpy", "-fno-builtin-memmove", "-fno-builtin-memset"));

        flags.addAll(
                compilation.isClang()
                        ? List.of(
                                "-mllvm",
                                "-tsan-instrument-func-entry-exit=0",
                                "-mllvm",
                                "-tsan-instrument-read-before-write")
                        : List.of("--param=tsan-instrument-func-entry-exit=0", "-fno-tree-sink"));
        return flags;
    }
}
