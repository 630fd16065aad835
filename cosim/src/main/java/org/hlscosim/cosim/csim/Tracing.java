package org.hlscosim.cosim.csim;

import java.util.ArrayList;
import java.util.List;
import org.hlscosim.cosim.build.Compilation;
import org.hlscosim.model.input.BadInputException;

/** What a build shows of its loads and stores. The hooks are a sanitizer's, with hlscosim's runtime in place of its own. */
public enum Tracing {
    NONE,
    /** The words touched, and accesses outside local and static variables. A second access to a word may not show. */
    BOUNDS,
    /**
     * The words touched and the words written. AMD's types read a word again for each use, even to overwrite it, and
     * clang reads it again for each copy.
     */
    WORDS,
    /** Each access to a memory port, once. */
    COUNTS;

    /** The linker sends the C library's block moves through the hooks, since that library is not instrumented. */
    static final String LINKER_FLAG = "-Wl,--wrap=memcpy,--wrap=memmove,--wrap=memset";

    /** The nearest to this that a build with these flags allows. */
    Tracing within(Compilation compilation, List<String> flags, boolean portableHeaders) {
        for (String flag : flags) {
            if (flag.matches("-fsanitize=.*(address|thread|leak|memory).*")) {
                throw new BadInputException(
                        flag
                                + ": that sanitizer cannot be loaded into a worker. Drop the flag, since bounds are checked without it, or run a testbench with csim");
            }
        }
        if (this == NONE || flags.stream().anyMatch(flag -> flag.matches("-fno-sanitize=.*(address|thread|all).*"))) {
            return NONE;
        }
        if (compilation.isClang()) {
            return WORDS;
        }
        if (this == BOUNDS) {
            return System.getProperty("os.arch").equals("amd64") ? BOUNDS : WORDS;
        }
        return portableHeaders ? this : WORDS;
    }

    /** Besides the hooks, these keep each access where the source has it. */
    List<String> compilerFlags(Compilation compilation) {
        if (this == NONE) {
            return List.of();
        }
        List<String> flags =
                new ArrayList<>(List.of("-fno-builtin-memcpy", "-fno-builtin-memmove", "-fno-builtin-memset"));
        if (this == BOUNDS) {
            flags.addAll(List.of(
                    "-fsanitize=kernel-address",
                    "-fasan-shadow-offset=0x100000000000",
                    "--param=asan-stack=1",
                    "--param=asan-globals=1",
                    "--param=asan-instrumentation-with-call-threshold=0",
                    "-fno-tree-sink"));
        } else if (compilation.isClang()) {
            flags.addAll(List.of(
                    "-fsanitize=thread",
                    "-mllvm",
                    "-tsan-instrument-func-entry-exit=0",
                    "-mllvm",
                    "-tsan-instrument-read-before-write"));
        } else {
            flags.addAll(List.of("-fsanitize=thread", "--param=tsan-instrument-func-entry-exit=0", "-fno-tree-sink"));
        }
        return flags;
    }
}
