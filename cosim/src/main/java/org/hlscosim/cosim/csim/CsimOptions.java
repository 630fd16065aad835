package org.hlscosim.cosim.csim;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How to build and run a kernel's C++.
 *
 * @param source replaces the built-in twin
 * @param keysGiven the configuration keys that the user set, and so expects a replaced source to use
 * @param timeout for one case
 * @param output takes the bytes that the kernel prints; without it they are dropped
 */
public record CsimOptions(
        @Nullable Path source,
        List<Path> includeFolders,
        List<String> compilerFlags,
        Set<String> keysGiven,
        Duration timeout,
        @Nullable Consumer<byte[]> output) {
    public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(60);

    /** The include folders and the other flags, as the compiler takes them. */
    public List<String> flags() {
        List<String> flags = new ArrayList<>();
        includeFolders.forEach(folder -> flags.add("-I" + folder.toAbsolutePath()));
        flags.addAll(compilerFlags);
        return flags;
    }

    CsimOptions withoutOutput() {
        return new CsimOptions(source, includeFolders, compilerFlags, keysGiven, timeout, null);
    }

    /** The defaults, for the built-in twin or for a source in its place. */
    public static CsimOptions of(@Nullable Path source) {
        return new CsimOptions(source, List.of(), List.of(), Set.of(), DEFAULT_TIMEOUT, null);
    }
}
