package org.hlscosim.kernels.matmul;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.hlscosim.axi.MAxiMaster;
import org.hlscosim.kernels.tiling.Tile;
import org.hlscosim.kernels.tiling.Tiling;

/**
 * One product: load each tile's operands, multiply, store each tile. The bus sees every request that the minions would
 * make. C overlaps neither operand and no sum is split, so the order among tiles cannot change a bit.
 */
final class TileEngine {
    private static final int PANEL_ROWS = 256;
    private static final int PANEL_COLUMNS = 512;

    /** Below this many multiply-accumulates, waking another thread costs more than it saves. */
    private static final long PARALLEL_FROM = 1 << 22;

    private final MatrixPort a;
    private final MatrixPort b;
    private final MatrixPort c;
    private final Tiling tiling;
    private final int depth;
    private final int cores;
    private final Bands down;
    private final Bands across;

    TileEngine(Launch launch, MAxiMaster mem) {
        a = new MatrixPort(mem, launch.a());
        b = new MatrixPort(mem, launch.b());
        c = new MatrixPort(mem, launch.c());
        tiling = launch.schedule().tiling();
        depth = launch.a().columns();
        int rows = launch.c().rows();
        int columns = launch.c().columns();
        cores = (long) rows * columns * depth < PARALLEL_FROM
                ? 1
                : Runtime.getRuntime().availableProcessors();
        down = Bands.of(rows, PANEL_ROWS, cores);
        across = Bands.of(columns, PANEL_COLUMNS, (int) Tiling.divideUp(cores, down.count()));
    }

    <T> void run(Datapath<T> datapath) {
        List<byte[]> ofA = each(down.count(), band -> a.newBuffer(down.sizeOf(band) * depth));
        List<byte[]> ofB = each(across.count(), band -> b.newBuffer(depth * across.sizeOf(band)));
        for (long number = 0; number < tiling.tileCount(); number++) {
            load(tiling.tile(number), ofA, ofB);
        }

        List<T> left = each(ofA.size(), band -> datapath.rowsOfA(ofA.get(band), down.sizeOf(band), depth));
        List<T> right = each(ofB.size(), band -> datapath.columnsOfB(ofB.get(band), depth, across.sizeOf(band)));
        List<byte[]> panels = each(
                left.size() * right.size(),
                panel -> datapath.multiply(left.get(panel / right.size()), right.get(panel % right.size())));

        for (long number = 0; number < tiling.tileCount(); number++) {
            store(tiling.tile(number), panels);
        }
    }

    /** Walks the sum in slices: the tile's rows of A, then its columns of B. Only a line's first trip is kept. */
    private void load(Tile tile, List<byte[]> ofA, List<byte[]> ofB) {
        int row = (int) tile.firstRow();
        int column = (int) tile.firstColumn();
        int columns = columnsMoved(tile);
        for (int p = 0; p < depth; p += Tiling.SIDE) {
            int steps = Math.min(Tiling.SIDE, depth - p);
            if (column == 0) {
                a.load(row, p, tile.rows(), steps, ofA.get(row / down.size()), row % down.size() * depth + p, depth);
            } else {
                a.reload(row, p, tile.rows(), steps);
            }
            if (row == 0) {
                int band = column / across.size();
                int pitch = across.sizeOf(band);
                b.load(p, column, steps, columns, ofB.get(band), p * pitch + column % across.size(), pitch);
            } else {
                b.reload(p, column, steps, columns);
            }
        }
    }

    private void store(Tile tile, List<byte[]> panels) {
        int row = (int) tile.firstRow();
        int column = (int) tile.firstColumn();
        int band = column / across.size();
        byte[] panel = panels.get(row / down.size() * across.count() + band);
        int pitch = across.sizeOf(band);
        int offset = row % down.size() * pitch + column % across.size();
        c.store(row, column, tile.rows(), columnsMoved(tile), panel, offset, pitch);
    }

    /** The tile's columns, with any padding that moves along. */
    private int columnsMoved(Tile tile) {
        return (int) Math.min(Tiling.SIDE, across.extent() - tile.firstColumn());
    }

    private <R> List<R> each(int count, IntFunction<R> work) {
        IntStream items = IntStream.range(0, count);
        return (cores > 1 ? items.parallel() : items).mapToObj(work).toList();
    }
}
