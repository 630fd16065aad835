package org.hlscosim.kernels.matmul;

import org.hlscosim.kernels.tiling.Tiling;

/**
 * The rows or the columns of C, cut into bands of whole tiles. Where two bands meet, a panel of tiles is computed at
 * once, which makes loops long enough for vector instructions.
 *
 * @param size the rows or columns in each band but the last
 */
record Bands(int extent, int size) {
    /** Bands of about equal size, none above {@code limit}; {@code atLeast} of them, if there are tiles enough. */
    static Bands of(int extent, int limit, int atLeast) {
        long count = Math.max(atLeast, Tiling.divideUp(extent, limit));
        return new Bands(extent, (int) Tiling.divideUp(Tiling.divideUp(extent, Tiling.SIDE), count) * Tiling.SIDE);
    }

    int count() {
        return (int) Tiling.divideUp(extent, size);
    }

    int sizeOf(int band) {
        return Math.min(size, extent - band * size);
    }
}
