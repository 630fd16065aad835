package org.hlscosim.cosim.subject;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.hlscosim.cosim.glue.KernelCall;
import org.hlscosim.cosim.glue.TwinGlue;
import org.hlscosim.golden.check.GoldenImplementation;
import org.hlscosim.golden.stimulus.ArgumentBounds;
import org.hlscosim.golden.vectors.Statics;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.Twin;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.stimulus.Bound;
import org.jspecify.annotations.Nullable;

/** A kernel that brings its own golden and stimulus. Its C++ is its twin, or a user's top that is bound to it. */
final class BuiltInSubject implements Subject {
    private final ConfiguredKernel kernel;
    private final Implementation golden;
    private final Map<String, Bound> bounds;
    private final Supplier<Implementation> compile;
    private final boolean runsTwin;
    private @Nullable Implementation csim;

    BuiltInSubject(
            ConfiguredKernel kernel, Map<String, String> ranges, Supplier<Implementation> compile, boolean runsTwin) {
        this.runsTwin = runsTwin;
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
    public boolean hasState() {
        return Statics.keptBy(kernel.design());
    }

    @Override
    public KernelCall kernelCall() {
        Twin twin = kernel.design()
                .twin()
                .filter(any -> runsTwin)
                .orElseThrow(() -> new BadInputException("a testbench for " + kernel.name()
                        + " calls its own C++ twin, and there is none here; export as json or memh"));
        return new KernelCall(
                twin.source(),
                List.of(),
                TwinGlue.headersFor(kernel.signature()),
                TwinGlue.of(kernel.signature(), twin.call()));
    }

    @Override
    public void close() {
        if (csim != null) {
            csim.close();
        }
    }
}
