package org.hlscosim.kernels.gemm;

import java.util.List;
import java.util.Optional;
import org.hlscosim.model.Design;
import org.hlscosim.model.Kernel;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.config.ConfigKey;
import org.hlscosim.model.real.OverflowListener;
import org.hlscosim.model.real.RealModel;

/** The {@code gemm} kernel. */
public final class Gemm implements Kernel {
    @Override
    public String name() {
        return "gemm";
    }

    @Override
    public String summary() {
        return "tiled matrix product on ap types, with the accumulator quantized at every step";
    }

    @Override
    public List<ConfigKey<?>> keys() {
        return GemmConfig.KEYS;
    }

    @Override
    public Design design(Config config) {
        return new GemmDesign(GemmConfig.of(config), OverflowListener.NONE);
    }

    @Override
    public Optional<RealModel> realModel() {
        return Optional.of(new GemmRealModel());
    }
}
