package org.hlscosim.kernels.tilemove;

import org.hlscosim.axi.Burst.Direction;
import org.hlscosim.axi.Fault;
import org.hlscosim.axi.MAxiMaster;
import org.hlscosim.axi.tile.TileAddress;
import org.hlscosim.axi.tile.TilePort;
import org.hlscosim.model.run.Call;
import org.hlscosim.model.run.Golden;

/** Load the indices, read a tile, write it. As in PTO, a step tests all of its accesses before it writes any. */
record TileMoveGolden(TileConfig config) implements Golden {
    private static final long[] NO_INDICES = {};

    @Override
    public void run(Call call) {
        TileCommand command = TileCommand.decode(call.arguments(), config);
        MAxiMaster mem = call.bus(TileMoveDesign.MEMORY);
        TilePort data = new TilePort(mem, config.data());
        long[] indices =
                command.op() == Op.COPY ? NO_INDICES : command.load(new TilePort(mem, config.index()), command.index());
        long[] tile = command.op().gathers() ? gather(command, data, indices) : command.load(data, command.source());
        if (command.op().scatters()) {
            scatter(command, data, indices, tile);
        } else {
            store(command, data, tile);
        }
    }

    private long[] gather(TileCommand command, TilePort data, long[] indices) {
        probeTargets(Direction.READ, command, command.source(), data, indices);
        long[] tile = new long[indices.length];
        for (int i = 0; i < tile.length; i++) {
            tile[i] = data.load(config.target(command.op(), command.source().base(), indices[i]));
        }
        return tile;
    }

    private void scatter(TileCommand command, TilePort data, long[] indices, long[] tile) {
        probeTargets(Direction.WRITE, command, command.destination(), data, indices);
        for (int i = 0; i < tile.length; i++) {
            data.store(config.target(command.op(), command.destination().base(), indices[i]), tile[i]);
        }
    }

    private void store(TileCommand command, TilePort data, long[] tile) {
        Region region = command.destination();
        for (int row = 0; row < command.rows(); row++) {
            try {
                data.probe(Direction.WRITE, region.element(row, 0, config.data()), command.columns());
            } catch (Fault fault) {
                throw fault.at(region.describeRow(row));
            }
        }
        for (int row = 0; row < command.rows(); row++) {
            data.storeRow(region.element(row, 0, config.data()), tile, row * command.columns(), command.columns());
        }
    }

    private void probeTargets(Direction direction, TileCommand command, Region region, TilePort data, long[] indices) {
        for (int i = 0; i < indices.length; i++) {
            TileAddress target = config.target(command.op(), region.base(), indices[i]);
            try {
                data.probe(direction, target, 1);
            } catch (Fault fault) {
                throw fault.at(command.describeIndex(i, indices[i], config.index()) + " from "
                        + Region.baseArgument(region.name()) + " = " + region.base());
            }
        }
    }
}
