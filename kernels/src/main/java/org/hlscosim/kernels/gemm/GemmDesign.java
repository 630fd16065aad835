package org.hlscosim.kernels.gemm;

import java.util.List;
import org.hlscosim.axi.tile.TileType;
import org.hlscosim.kernels.matmul.Datapath;
import org.hlscosim.kernels.matmul.MatmulDesign;
import org.hlscosim.kernels.matmul.Operands;
import org.hlscosim.model.ElementMap;
import org.hlscosim.model.real.OverflowListener;
import org.hlscosim.model.stimulus.Draft;

/** A configured {@code gemm}. */
final class GemmDesign extends MatmulDesign {
    private final GemmConfig config;
    private final OverflowListener overflows;

    GemmDesign(GemmConfig config, OverflowListener overflows) {
        super("gemm", config.storage(), memory(config.wordBits(), false), List.of());
        this.config = config;
        this.overflows = overflows;
    }

    @Override
    protected Datapath<?> datapath() {
        return new GemmDatapath(config, overflows);
    }

    @Override
    protected Operands drawOperands(Draft draft) {
        return new GemmData(config, draft).any();
    }

    @Override
    protected List<ElementMap.Field> fieldsOf(String element, int lowBit) {
        int width = config.c().width();
        int spare = TileType.containerFor(width).bits() - width;
        ElementMap.Field value = ElementMap.Field.of(element, lowBit, config.c());
        return spare == 0
                ? List.of(value)
                : List.of(value, ElementMap.Field.raw(element + " extension", lowBit + width, spare));
    }
}
