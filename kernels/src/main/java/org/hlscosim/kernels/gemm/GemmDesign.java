package org.hlscosim.kernels.gemm;

import java.util.List;
import org.hlscosim.axi.tile.TileType;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.kernels.matmul.Datapath;
import org.hlscosim.kernels.matmul.MatmulDesign;
import org.hlscosim.kernels.matmul.Operands;
import org.hlscosim.model.ElementMap;
import org.hlscosim.model.InnerType;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.real.OverflowListener;
import org.hlscosim.model.run.Golden;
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

    @Override
    public List<InnerType> innerTypes() {
        FixedFormat a = config.a();
        FixedFormat b = config.b();
        FixedFormat sum = config.accumulator();
        FixedFormat c = config.c();
        return List.of(
                new InnerType("C_T", c, true, other -> goldenOf(a, b, sum, other)),
                new InnerType("ACC_T", sum, false, other -> goldenOf(a, b, other, c)),
                new InnerType("A_T", a, true, other -> goldenOf(other, b, sum, c)),
                new InnerType("B_T", b, true, other -> goldenOf(a, other, sum, c)));
    }

    private Golden goldenOf(FixedFormat a, FixedFormat b, FixedFormat accumulator, FixedFormat c) {
        return new GemmDesign(new GemmConfig(config.wordBits(), a, b, accumulator, c), OverflowListener.NONE)
                .newGolden();
    }

    @Override
    protected List<ScalarType> operandTypes() {
        return List.of(ScalarType.of(config.a()), ScalarType.of(config.b()));
    }
}
