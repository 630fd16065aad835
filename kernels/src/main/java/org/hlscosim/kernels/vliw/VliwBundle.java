package org.hlscosim.kernels.vliw;

import java.util.List;
import org.hlscosim.model.Design;
import org.hlscosim.model.Kernel;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.config.ConfigKey;

/** The {@code vliw-bundle} kernel. */
public final class VliwBundle implements Kernel {
    @Override
    public String name() {
        return "vliw-bundle";
    }

    @Override
    public String summary() {
        return "TILE-Gx bundle encoder: gives up to three instructions their pipes and packs them into 64 bits";
    }

    @Override
    public List<ConfigKey<?>> keys() {
        return List.of(ConfigKey.integer("MEM_BW", Long.SIZE, Long.SIZE, Long.SIZE, "bits in a word: one bundle"));
    }

    @Override
    public Design design(Config config) {
        return new VliwDesign();
    }
}
