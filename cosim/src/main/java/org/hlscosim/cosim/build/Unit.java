package org.hlscosim.cosim.build;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A translation unit: a source, included as it is, and generated text after it.
 *
 * @param name what messages call it
 * @param flags all that the compiler needs, the source's {@code -include} among them
 * @param preprocessed the source and {@code tail} after the preprocessor; null for hlscosim's own files
 * @param appended text after the tail, which includes nothing further
 * @param codeFlags further flags for compiling, which the preprocessing that keys the cache does not see
 */
public record Unit(
        String name,
        @Nullable Path source,
        List<String> flags,
        String tail,
        @Nullable Preprocessed preprocessed,
        String appended,
        List<String> codeFlags) {
    Unit(String name, @Nullable Path source, List<String> flags, String tail, @Nullable Preprocessed preprocessed) {
        this(name, source, flags, tail, preprocessed, "", List.of());
    }

    public boolean isC() {
        return isC(source);
    }

    static boolean isC(@Nullable Path source) {
        return source != null && source.toString().endsWith(".c");
    }

    public Unit followedBy(String text) {
        return new Unit(name, source, flags, tail, preprocessed, appended + text, codeFlags);
    }

    public Unit withFlags(List<String> more) {
        return new Unit(name, source, flags, tail, preprocessed, appended, Compilation.concat(codeFlags, more));
    }

    /** The files that it includes, apart from system, ap and hlscosim's headers. */
    public List<Path> userFiles() {
        return preprocessed == null ? List.of() : List.copyOf(preprocessed.userFiles());
    }

    void addTo(Fingerprint key) {
        flags.forEach(key::add);
        codeFlags.forEach(key::add);
        key.add(tail).add(appended);
        if (preprocessed != null) {
            preprocessed.addTo(key);
        }
    }
}
