package org.hlscosim.kernels.vmac;

import java.util.List;
import java.util.Optional;
import org.hlscosim.model.Design;
import org.hlscosim.model.Kernel;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.config.ConfigKey;
import org.hlscosim.model.real.RealModel;

/** The {@code vmac} kernel. */
public final class Vmac implements Kernel {
    @Override
    public String name() {
        return "vmac";
    }

    @Override
    public String summary() {
        return "complex fixed-point vector engine: alpha A, A conj(B) or A + B, optionally summed over rows";
    }

    @Override
    public List<ConfigKey<?>> keys() {
        return VmacConfig.KEYS;
    }

    @Override
    public Design design(Config config) {
        return new VmacDesign(VmacConfig.of(config));
    }

    @Override
    public Optional<RealModel> realModel() {
        return Optional.of(new VmacRealModel());
    }
}
