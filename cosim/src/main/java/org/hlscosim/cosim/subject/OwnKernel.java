package org.hlscosim.cosim.subject;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.hlscosim.model.Design;
import org.hlscosim.model.Kernel;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.config.ConfigKey;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Golden;
import org.hlscosim.model.stimulus.Stimulus;
import org.jspecify.annotations.Nullable;

/** A user's top function as a kernel. Its keys are the macros that it was built with, each of that one value. */
record OwnKernel(
        String name,
        String summary,
        Map<String, String> macros,
        Signature signature,
        Supplier<Stimulus> planned,
        @Nullable Supplier<Golden> goldens)
        implements Kernel, Design {
    @Override
    public List<ConfigKey<?>> keys() {
        List<ConfigKey<?>> keys = new ArrayList<>();
        macros.forEach(
                (key, value) -> keys.add(ConfigKey.choice(key, List.of(value.strip()), value.strip(), "a macro")));
        return keys;
    }

    @Override
    public Design design(Config config) {
        return this;
    }

    @Override
    public Stimulus stimulus() {
        return planned.get();
    }

    @Override
    public Golden newGolden() {
        if (goldens == null) {
            throw new BadInputException(name + " has no Java golden; give one with --golden");
        }
        return goldens.get();
    }
}
