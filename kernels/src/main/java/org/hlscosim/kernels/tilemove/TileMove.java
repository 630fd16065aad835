package org.hlscosim.kernels.tilemove;

import java.util.List;
import org.hlscosim.model.Design;
import org.hlscosim.model.Kernel;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.config.ConfigKey;

/** The {@code tile-move} kernel. */
public final class TileMove implements Kernel {
    @Override
    public String name() {
        return "tile-move";
    }

    @Override
    public String summary() {
        return "PTO tile copy, gather and scatter of 4- to 64-bit elements, by byte displacement or scaled index";
    }

    @Override
    public List<ConfigKey<?>> keys() {
        return TileConfig.KEYS;
    }

    @Override
    public Design design(Config config) {
        return new TileMoveDesign(TileConfig.of(config));
    }
}
