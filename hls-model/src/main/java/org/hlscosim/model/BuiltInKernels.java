package org.hlscosim.model;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.hlscosim.model.input.Names;

/** The kernels on the class path. */
public final class BuiltInKernels {
    private BuiltInKernels() {}

    public static List<Kernel> all() {
        List<Kernel> kernels = new ArrayList<>();
        loader().forEach(kernels::add);
        return kernels;
    }

    /** The kernel of that name. An unknown one is bad input, with the nearest suggested. */
    public static Kernel named(String name) {
        for (Kernel kernel : loader()) {
            if (kernel.name().equals(name)) {
                return kernel;
            }
        }
        throw Names.unknown("kernel", name, all().stream().map(Kernel::name).toList());
    }

    private static ServiceLoader<Kernel> loader() {
        return ServiceLoader.load(Kernel.class, Kernel.class.getClassLoader());
    }
}
