package org.hlscosim.kernels.tiling;

/**
 * A part of C of at most 16 x 16 elements.
 *
 * @param number its position when tiles are counted row by row
 * @param tileRow which row of tiles it is in
 * @param rows its rows that lie inside the matrix
 */
public record Tile(long number, long tileRow, long tileColumn, int rows, int columns) {
    public long firstRow() {
        return tileRow * Tiling.SIDE;
    }

    public long firstColumn() {
        return tileColumn * Tiling.SIDE;
    }
}
