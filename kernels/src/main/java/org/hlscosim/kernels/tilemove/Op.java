package org.hlscosim.kernels.tilemove;

import java.util.Locale;

/** The moves, in the order of their codes. */
enum Op {
    COPY,
    GATHER_BYTES,
    GATHER_SCALED,
    SCATTER_BYTES,
    SCATTER_SCALED;

    boolean gathers() {
        return this == GATHER_BYTES || this == GATHER_SCALED;
    }

    boolean scatters() {
        return this == SCATTER_BYTES || this == SCATTER_SCALED;
    }

    /** Whether an index is a displacement in bytes, not a count of elements. */
    boolean countsBytes() {
        return this == GATHER_BYTES || this == SCATTER_BYTES;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
