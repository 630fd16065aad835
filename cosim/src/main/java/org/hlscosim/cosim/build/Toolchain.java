package org.hlscosim.cosim.build;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What every C++ build needs. */
public record Toolchain(CxxCompiler compiler, ApHeaders headers, BuildCache cache) {
    /** As the environment chooses, with the headers that {@code apInclude} names if it is given. */
    public static Toolchain ofUser(Map<String, String> environment, @Nullable String apInclude) {
        BuildCache cache = BuildCache.ofUser(environment);
        return new Toolchain(CxxCompiler.ofUser(environment), ApHeaders.choose(apInclude, environment, cache), cache);
    }
}
