package org.hlscosim.cosim.bridge;

import java.nio.file.Path;
import java.util.Map;
import org.hlscosim.cosim.build.BuildCache;
import org.hlscosim.cosim.java.UserClasses;
import org.hlscosim.model.BuiltInKernels;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.Kernel;

/** Finds the golden that a testbench names. */
final class Goldens {

    private Goldens() {}

    static boolean isFile(String name) {
        return name.matches("(?is).*\\.(java|jar)");
    }

    static ConfiguredKernel configure(String name, Map<String, String> settings) {
        Kernel kernel = isFile(name)
                ? UserClasses.instanceOf(Kernel.class, Path.of(name), BuildCache.ofUser(System.getenv()))
                : BuiltInKernels.named(name);
        return ConfiguredKernel.of(kernel, settings);
    }
}
