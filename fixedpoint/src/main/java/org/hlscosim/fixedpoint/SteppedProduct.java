package org.hlscosim.fixedpoint;

import static org.hlscosim.fixedpoint.MatrixProduct.divideUp;
import static org.hlscosim.fixedpoint.MatrixProduct.evenPiece;

import org.hlscosim.fixedpoint.Block.Kind;
import org.hlscosim.fixedpoint.BlockAccumulator.Workspace;

/**
 * A matrix product whose accumulators take every step in order.
 *
 * <p>Each tile of the result is one block of accumulators, so that loops are long whatever the shape. Lane t holds row
 * {@code t % tileRows} and column {@code t % tileColumns}; the two are coprime, so every pair occurs once. A step's
 * operands are then a piece of a column of A and a piece of a row of B, each simply repeated.
 */
final class SteppedProduct {
    /** A power of two, so that the commonest matrices fill their tiles. */
    private static final int TILE_COLUMNS = 32;

    private static final int TILE_ROWS = 33;

    /** A step that is one pass over three blocks of ints leaves room in the first-level cache for more lanes. */
    private static final int ONE_PASS_COLUMNS = 64;

    private static final int ONE_PASS_ROWS = 43;

    /** Tiles along each side of a panel, whose tiles share their operands. */
    private static final int PANEL_TILES = 6;

    private final MatrixProduct product;
    private final Term term;
    private final int parts;
    private final int tileRows;
    private final int tileColumns;
    private final int lanes;

    /** The lane of each element of a tile, row by row. */
    private final int[] laneOf;

    private final BlockAccumulator[][] tiles;
    private final Block[] left;
    private final Block[][] right;
    private final Block values = new Block();
    private final Block line = new Block();

    SteppedProduct(MatrixProduct product, Workspace workspace) {
        this.product = product;
        term = product.term();
        parts = product.a().parts;
        boolean onePass = parts == 1 && term.bits() <= Integer.SIZE && workspace.productStep.takesOnePass();
        int columns = onePass ? ONE_PASS_COLUMNS : TILE_COLUMNS;
        int room = columns * (onePass ? ONE_PASS_ROWS : TILE_ROWS);
        tileColumns = evenPiece(product.n(), Math.max(columns, room / product.m()));
        tileRows = coprimeFrom(evenPiece(product.m(), room / tileColumns), tileColumns);
        lanes = tileRows * tileColumns;
        laneOf = new int[lanes];
        for (int lane = 0; lane < lanes; lane++) {
            laneOf[lane % tileRows * tileColumns + lane % tileColumns] = lane;
        }
        int across = Math.min(PANEL_TILES, divideUp(product.n(), tileColumns));
        tiles = new BlockAccumulator[Math.min(PANEL_TILES, divideUp(product.m(), tileRows))][across];
        left = Block.row(parts);
        right = new Block[across][];
        for (int j = 0; j < across; j++) {
            right[j] = Block.row(parts);
            for (BlockAccumulator[] tileRow : tiles) {
                tileRow[j] = new BlockAccumulator(workspace, parts);
            }
        }
    }

    private static int coprimeFrom(int least, int other) {
        int candidate = least;
        while (gcd(candidate, other) != 1) {
            candidate++;
        }
        return candidate;
    }

    private static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }

    void run() {
        for (int firstRow = 0; firstRow < product.m(); firstRow += tiles.length * tileRows) {
            for (int firstColumn = 0; firstColumn < product.n(); firstColumn += right.length * tileColumns) {
                panel(firstRow, firstColumn);
            }
        }
    }

    private void panel(int firstRow, int firstColumn) {
        int down = Math.min(tiles.length, divideUp(product.m() - firstRow, tileRows));
        int across = Math.min(right.length, divideUp(product.n() - firstColumn, tileColumns));
        for (BlockAccumulator[] tileRow : tiles) {
            for (BlockAccumulator tile : tileRow) {
                tile.reset(lanes);
            }
        }
        for (int p = 0; p < product.k(); p++) {
            step(p, firstRow, down, firstColumn, across);
        }
        for (int i = 0; i < down; i++) {
            for (int j = 0; j < across; j++) {
                store(tiles[i][j], firstRow + i * tileRows, firstColumn + j * tileColumns);
            }
        }
    }

    private void step(int p, int firstRow, int down, int firstColumn, int across) {
        for (int j = 0; j < across; j++) {
            int column = firstColumn + j * tileColumns;
            repeat(product.b(), p * product.n() + column, 1, product.n() - column, tileColumns, right[j]);
        }
        for (int i = 0; i < down; i++) {
            int first = firstRow + i * tileRows;
            repeat(product.a(), first * product.k() + p, product.k(), product.m() - first, tileRows, left);
            for (int j = 0; j < across; j++) {
                tiles[i][j].add(term, left, right[j]);
            }
        }
    }

    /** Lanes past the matrix's edge get zeros, which neither round nor overflow. */
    private void repeat(ApArray<?, ?> source, int from, int stride, int available, int period, Block[] into) {
        for (int part = 0; part < parts; part++) {
            line.shape(source.format.signedWidth(), period);
            if (available < period) {
                line.clear();
            }
            source.storage.readEvery(stride, part, from, line, Math.min(available, period));
            into[part].shape(Kind.holding(term.bits()), line.bits, lanes).repeat(line);
        }
    }

    private void store(BlockAccumulator tile, int firstRow, int firstColumn) {
        ApArray<?, ?> c = product.c();
        int columns = Math.min(tileColumns, product.n() - firstColumn);
        line.shape(c.format.signedWidth(), tileColumns);
        for (int part = 0; part < parts; part++) {
            values.shape(line.bits, lanes).assign(tile.value(part));
            for (int i = 0; i < Math.min(tileRows, product.m() - firstRow); i++) {
                BlockElements.gather(line, values, laneOf, i * tileColumns);
                c.storage.write(part, (firstRow + i) * product.n() + firstColumn, line, columns);
            }
        }
    }
}
