package org.hlscosim.kernels.dmacopy;

import java.util.List;
import org.hlscosim.model.Design;
import org.hlscosim.model.Kernel;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.config.ConfigKey;

/** The {@code dma-copy} kernel. */
public final class DmaCopy implements Kernel {
    @Override
    public String name() {
        return "dma-copy";
    }

    @Override
    public String summary() {
        return "unaligned copy of up to 2048 bytes over UPMEM's aligned DMA, with read-modify-write edges";
    }

    @Override
    public List<ConfigKey<?>> keys() {
        return List.of(ConfigKey.integer("MEM_BW", Long.SIZE, Long.SIZE, Long.SIZE, "bits in a word: one DMA line"));
    }

    @Override
    public Design design(Config config) {
        return new DmaCopyDesign();
    }
}
