package org.hlscosim.kernels.sgemm;

import java.util.List;
import org.hlscosim.model.Design;
import org.hlscosim.model.Kernel;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.config.ConfigKey;

/** The {@code sgemm} kernel. */
public final class Sgemm implements Kernel {
    @Override
    public String name() {
        return "sgemm";
    }

    @Override
    public String summary() {
        return "tiled binary32 matrix product, as the ET-SoC-1 tensor unit computes it";
    }

    @Override
    public List<ConfigKey<?>> keys() {
        int line = SgemmDesign.LINE_BITS;
        return List.of(ConfigKey.integer("MEM_BW", line, line, line, "bits in a memory word, which is one cache line"));
    }

    @Override
    public Design design(Config config) {
        return new SgemmDesign();
    }
}
