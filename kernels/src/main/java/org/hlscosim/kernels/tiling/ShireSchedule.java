package org.hlscosim.kernels.tiling;

import java.util.Objects;

/**
 * Who computes each tile. Each shire takes a contiguous block of tiles and deals it round its 32 minions.
 *
 * <pre>{@code
 * Tiling tiling = new Tiling(1024, 1024);
 * new ShireSchedule(tiling, 32).ownerOf(tiling.tileAt(100, 200)); // shire 3, minion 12, order 0
 * }</pre>
 */
public record ShireSchedule(Tiling tiling, int shires) {
    public static final int MAX_SHIRES = 32;
    public static final int MINIONS_PER_SHIRE = 32;
    private static final int HARTS_PER_MINION = 2;

    /**
     * A tile's worker.
     *
     * @param minion counted within the shire
     * @param order the tile's position in that minion's queue, from 0
     */
    public record Owner(int shire, int minion, long order) {
        /** The hart that works, which is the even one of the minion's two. */
        public int hart() {
            return HARTS_PER_MINION * (MINIONS_PER_SHIRE * shire + minion);
        }
    }

    public ShireSchedule {
        if (shires < 1 || shires > MAX_SHIRES) {
            throw new IllegalArgumentException("n_shires = " + shires + " must be in 1.." + MAX_SHIRES);
        }
    }

    /** The tiles in a full block. Late shires may get fewer, or none. */
    public long blockSize() {
        return Tiling.divideUp(tiling.tileCount(), shires);
    }

    public Owner ownerOf(Tile tile) {
        long place = Objects.checkIndex(tile.number(), tiling.tileCount()) % blockSize();
        return new Owner(
                (int) (tile.number() / blockSize()), (int) (place % MINIONS_PER_SHIRE), place / MINIONS_PER_SHIRE);
    }

    /** The number of tiles that a shire computes. */
    public long load(int shire) {
        return Math.max(0, Math.min(blockSize(), tiling.tileCount() - firstTile(shire)));
    }

    public int busyMinions(int shire) {
        return (int) Math.min(MINIONS_PER_SHIRE, load(shire));
    }

    /** The tiles of the shire's busiest minion. */
    public long longestQueue(int shire) {
        return Tiling.divideUp(load(shire), MINIONS_PER_SHIRE);
    }

    /** The distinct rows of A that a shire reads, and so must bring into its cache. */
    public long rowsOfA(int shire) {
        if (load(shire) == 0) {
            return 0;
        }
        Tile last = tiling.tile(firstTile(shire) + load(shire) - 1);
        return last.firstRow() + last.rows() - tiling.tile(firstTile(shire)).firstRow();
    }

    /** What {@link #rowsOfA} would be if the tiles were dealt round the minions of all shires, one after another. */
    public long rowsOfAIfCyclic(int shire) {
        int minions = MINIONS_PER_SHIRE * shires;
        long lastRow = tiling.tileRows() - 1;
        long rows = dealsTo(shire, lastRow) ? tiling.rowsIn(lastRow) : 0;
        // Rows of tiles that lie a multiple of the minions apart are dealt alike.
        for (long row = 0; row < Math.min(lastRow, minions); row++) {
            rows += dealsTo(shire, row) ? Tiling.SIDE * Tiling.divideUp(lastRow - row, minions) : 0;
        }
        return rows;
    }

    private boolean dealsTo(int shire, long tileRow) {
        int minions = MINIONS_PER_SHIRE * shires;
        long firstMinion = (long) MINIONS_PER_SHIRE * Objects.checkIndex(shire, shires);
        int pastFirstMinion = Math.floorMod(tileRow * tiling.tileColumns() - firstMinion, minions);
        return pastFirstMinion < MINIONS_PER_SHIRE || pastFirstMinion + tiling.tileColumns() > minions;
    }

    private long firstTile(int shire) {
        return Objects.checkIndex(shire, shires) * blockSize();
    }
}
