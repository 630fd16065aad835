package org.hlscosim.kernels.tiling;

import java.util.Objects;

/** An m x n matrix cut into 16 x 16 tiles, numbered row by row. */
public record Tiling(long m, long n) {
    /** The rows and the columns of a whole tile, and the steps of the sum that it takes at a time. */
    public static final int SIDE = 16;

    /** The largest m or n. */
    public static final long MAX_EXTENT = (1L << Integer.SIZE) - 1;

    public Tiling {
        if (m < 1 || n < 1 || m > MAX_EXTENT || n > MAX_EXTENT) {
            throw new IllegalArgumentException("m = " + m + ", n = " + n + ": each must be in 1.." + MAX_EXTENT);
        }
    }

    public long tileRows() {
        return divideUp(m, SIDE);
    }

    public long tileColumns() {
        return divideUp(n, SIDE);
    }

    public long tileCount() {
        return tileRows() * tileColumns();
    }

    public Tile tile(long number) {
        long row = Objects.checkIndex(number, tileCount()) / tileColumns();
        long column = number - row * tileColumns();
        return new Tile(number, row, column, rowsIn(row), (int) Math.min(SIDE, n - column * SIDE));
    }

    /** The tile that holds {@code C[row][column]}. */
    public Tile tileAt(long row, long column) {
        return tile(Objects.checkIndex(row, m) / SIDE * tileColumns() + Objects.checkIndex(column, n) / SIDE);
    }

    int rowsIn(long tileRow) {
        return (int) Math.min(SIDE, m - tileRow * SIDE);
    }

    /** The quotient, rounded up, of a count and a positive size. */
    public static long divideUp(long count, long size) {
        return (count + size - 1) / size;
    }
}
