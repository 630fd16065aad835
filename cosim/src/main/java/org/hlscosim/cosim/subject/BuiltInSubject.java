package org.hlscosim.cosim.subject;

import java.util.Map;
import java.util.function.Supplier;
import org.hlscosim.golden.check.GoldenImplementation;
import org.hlscosim.golden.stimulus.ArgumentBounds;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.stimulus.Bound;
import org.jspecify.annotations.Nullable;

/** A kernel that brings its own golden and stimulus. Its C++ is its twin, or a user's top that is bound to it. */
final class BuiltInSubject implements Subject {
    private final ConfiguredKernel kernel;
    private final Implementation golden;
    private final Map<String, Bound> bounds;
    private final Supplier<Implementation> compile;
    private @Nullable Implementation csim;

    BuiltInSubject(ConfiguredKernel kernel, Map<String, String> ranges, Supplier<Implementation> compile) {
        this.kernel = kernel;
        this.golden = new GoldenImplementation(kernel.design());
        this.bounds = ArgumentBounds.parse(kernel.signature(), ranges);
        this.compile = compile;
    }

    @Override
    public ConfiguredKernel kernel() {
        return kernel;
    }

    @Override
    public Implementation expected() {
        return golden;
    }

    @Override
    public Implementation csim() {
        if (csim == null) {
            csim = compile.get();
        }
        return csim;
    }

    @Override
    public Map<String, Bound> bounds() {
        return bounds;
    }

    @Override
    public void close() {
        if (csim != null) {
            csim.close();
        }
    }
}
