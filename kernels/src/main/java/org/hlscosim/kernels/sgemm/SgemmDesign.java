package org.hlscosim.kernels.sgemm;

import java.util.List;
import org.hlscosim.axi.Fault;
import org.hlscosim.axi.tile.TileType;
import org.hlscosim.kernels.matmul.Datapath;
import org.hlscosim.kernels.matmul.MatmulDesign;
import org.hlscosim.kernels.matmul.Operands;
import org.hlscosim.kernels.matmul.Storage;
import org.hlscosim.model.ElementMap;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.stimulus.Draft;

/** The one configuration of {@code sgemm}. */
final class SgemmDesign extends MatmulDesign {
    static final int LINE_BITS = 512;

    private static final ScalarType FLOAT = ScalarType.binary32();
    private static final Storage.Slot SLOT = new Storage.Slot(TileType.FP32, Float.SIZE);

    SgemmDesign() {
        super(
                "sgemm",
                new Storage(SLOT, SLOT, SLOT, true),
                memory(LINE_BITS, true),
                List.of(
                        new Port.Argument("alpha", FLOAT, "the factor of A B, which must be 1"),
                        new Port.Argument("beta", FLOAT, "the factor of the old C, which must be 0")));
    }

    @Override
    protected Datapath<?> datapath() {
        return new SgemmDatapath();
    }

    @Override
    protected void checkHostArguments(Arguments arguments) {
        require(arguments, "alpha", 1);
        require(arguments, "beta", 0);
    }

    /** Judges the number as it was written, since a wrong one may round to the right float. */
    private static void require(Arguments arguments, String name, int only) {
        Value value = arguments.values().get(arguments.ports().positionOf(name));
        double number = value instanceof Value.Real real ? real.number() : arguments.real(name);
        if (number != only) {
            throw new Fault(Fault.Kind.ARGUMENT, name + " = " + value + ", but the kernel supports only " + only);
        }
    }

    @Override
    protected Operands drawOperands(Draft draft) {
        draft.integer("alpha", Float.floatToRawIntBits(1));
        draft.integer("beta", 0);
        return new SgemmData(draft).any();
    }

    @Override
    protected List<ElementMap.Field> fieldsOf(String element, int lowBit) {
        return List.of(ElementMap.Field.of(element, lowBit, FLOAT));
    }

    @Override
    protected List<ScalarType> operandTypes() {
        return List.of(FLOAT, FLOAT);
    }
}
