package org.hlscosim.kernels.tilemove;

import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.Design;
import org.hlscosim.model.ElementMap;
import org.hlscosim.model.Twin;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Golden;
import org.hlscosim.model.stimulus.Stimulus;

/** The ports of a configured tile mover, and its parts. */
final class TileMoveDesign implements Design {
    static final String MEMORY = "mem";

    private static final String CALL = """
            tile_move(mem, op.to_uint(), rows.to_uint(), cols.to_uint(), src_addr.to_int64(), src_stride.to_int64(),
                      dst_addr.to_int64(), dst_stride.to_int64(), index_addr.to_int64(), index_stride.to_int64());""";

    private final TileConfig config;
    private final Signature signature;

    TileMoveDesign(TileConfig config) {
        this.config = config;
        ScalarType ops =
                ScalarType.named(Arrays.stream(Op.values()).map(Op::toString).toList());
        ScalarType extent = ScalarType.of(FixedFormat.apUint(Long.SIZE));
        ScalarType bytes = ScalarType.of(FixedFormat.apInt(Long.SIZE));
        signature = Signature.of(
                new Port.Argument("op", ops, "the move"),
                new Port.Argument("rows", extent, "rows; a tile has 1 to 32768 elements"),
                new Port.Argument("cols", extent, "columns"),
                new Port.Argument("src_addr", bytes, "first byte of the source, or the base of a gather"),
                new Port.Argument("src_stride", bytes, "bytes from one row of the source to the next"),
                new Port.Argument("dst_addr", bytes, "first byte of the destination, or the base of a scatter"),
                new Port.Argument("dst_stride", bytes, "bytes from one row of the destination to the next"),
                new Port.Argument("index_addr", bytes, "first byte of the indices"),
                new Port.Argument("index_stride", bytes, "bytes from one row of indices to the next"),
                Port.Memory.uncounted(MEMORY, config.wordBits(), "source, destination and indices"));
    }

    @Override
    public Signature signature() {
        return signature;
    }

    @Override
    public Golden newGolden() {
        return new TileMoveGolden(config);
    }

    @Override
    public Stimulus stimulus() {
        return new TileMoveStimulus(config);
    }

    @Override
    public Optional<ElementMap> elements() {
        return Optional.of(new TileElements(config));
    }

    @Override
    public Optional<Twin> twin() {
        return Optional.of(new Twin(TileMoveDesign.class, "tile_move.cpp", CALL, Set.of()));
    }
}
