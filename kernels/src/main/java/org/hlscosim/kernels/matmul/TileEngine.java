package org.hlscosim.kernels.matmul;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.hlscosim.axi.MAxiMaster;
import org.hlscosim.axi.tile.TilePort;
import org.hlscosim.kernels.tiling.Tile;
import org.hlscosim.kernels.tiling.Tiling;

/**
 * One product: load each tile's operands, multiply, store each tile. The bus sees every request that the minions would
 * make. C overlaps neither operand and no sum is split, so the order among tiles cannot change a bit.
 */
final class TileEngine {
    private static final int PANEL_ROWS = 128;
    private static final int PANEL_COLUMNS = 512;

    /** Below this many multiply-accumulates, waking another thread costs more than it saves. */
    private static final long PARALLEL_FROM = 1 << 22;

    private final MAxiMaster mem;
    private final Matrix a;
    private final Matrix b;
    private final Matrix c;
    private final Tiling tiling;
    private final int depth;
    private final int cores;
    private final Bands down;
    private final Bands across;

    TileEngine(Launch launch, MAxiMaster mem) {
        this.mem = mem;
        a = launch.a();
        b = launch.b();
        c = launch.c();
        tiling = launch.schedule().tiling();
        depth = a.columns();
        boolean large = (long) c.rows() * c.columns() * depth >= PARALLEL_FROM;
        cores = large ? Runtime.getRuntime().availableProcessors() : 1;
        down = Bands.of(c.rows(), PANEL_ROWS, cores);
        across = Bands.of(c.columns(), PANEL_COLUMNS, (int) Tiling.divideUp(cores, down.count()));
    }

    <T> void run(Datapath<T> datapath) {
        long[][] ofA = down.buffers(depth);
        long[][] ofB = across.buffers(depth);
        for (long number = 0; number < tiling.tileCount(); number++) {
            load(tiling.tile(number), ofA, ofB);
        }

        List<T> left = each(down.count(), band -> datapath.rowsOfA(ofA[band], down.sizeOf(band), depth));
        List<T> right = each(across.count(), band -> datapath.columnsOfB(ofB[band], depth, across.sizeOf(band)));
        List<long[]> panels = each(
                left.size() * right.size(),
                panel -> datapath.multiply(left.get(panel / right.size()), right.get(panel % right.size())));

        TilePort port = new TilePort(mem, c.slot().container());
        for (long number = 0; number < tiling.tileCount(); number++) {
            store(tiling.tile(number), panels, port);
        }
    }

    /** Walks the sum in slices: the tile's rows of A, then its columns of B. Only a line's first trip is decoded. */
    private void load(Tile tile, long[][] ofA, long[][] ofB) {
        int row = (int) tile.firstRow();
        int column = (int) tile.firstColumn();
        int columns = columnsMoved(tile);
        for (int p = 0; p < depth; p += Tiling.SIDE) {
            int steps = Math.min(Tiling.SIDE, depth - p);
            if (column == 0) {
                load(a, row, p, tile.rows(), steps, ofA[row / down.size()], row % down.size() * depth + p, depth);
            } else {
                reload(a, row, p, tile.rows(), steps);
            }
            if (row == 0) {
                int band = column / across.size();
                int pitch = across.sizeOf(band);
                load(b, p, column, steps, columns, ofB[band], p * pitch + column % across.size(), pitch);
            } else {
                reload(b, p, column, steps, columns);
            }
        }
    }

    private void load(Matrix from, int row, int column, int rows, int columns, long[] into, int offset, int pitch) {
        new TilePort(mem, from.slot().container())
                .loadRows(from.addressOf(row, column), rows, from.stride(), into, offset, pitch, columns);
    }

    private void reload(Matrix from, int row, int column, int rows, int columns) {
        int bytes = (int) from.slot().container().bytesFor(columns);
        mem.rereadRows(from.addressOf(row, column).byteAddress(), bytes, rows, from.stride());
    }

    private void store(Tile tile, List<long[]> panels, TilePort port) {
        int row = (int) tile.firstRow();
        int column = (int) tile.firstColumn();
        int band = column / across.size();
        long[] panel = panels.get(row / down.size() * across.count() + band);
        int pitch = across.sizeOf(band);
        int offset = row % down.size() * pitch + column % across.size();
        for (int i = 0; i < tile.rows(); i++) {
            port.storeRow(c.addressOf(row + i, column), panel, offset + i * pitch, columnsMoved(tile));
        }
    }

    /** The tile's columns, with any padding that moves along. */
    private int columnsMoved(Tile tile) {
        return (int) Math.min(Tiling.SIDE, c.columns() - tile.firstColumn());
    }

    private <R> List<R> each(int count, IntFunction<R> work) {
        IntStream items = IntStream.range(0, count);
        return (cores > 1 ? items.parallel() : items).mapToObj(work).toList();
    }
}
