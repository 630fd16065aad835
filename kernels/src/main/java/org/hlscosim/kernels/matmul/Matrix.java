package org.hlscosim.kernels.matmul;

import java.math.BigInteger;
import org.hlscosim.axi.tile.TileAddress;

/** A matrix that is known to lie inside the memory. */
record Matrix(Storage.Slot slot, int address, int stride, int rows, int columns) {
    static Matrix in(Span span, Storage.Slot slot, BigInteger columns) {
        int rows = span.rows().intValueExact();
        // The stride of a single row may be huge, and is never taken.
        int stride = rows == 1 ? 0 : span.stride().intValueExact();
        return new Matrix(slot, span.address().intValueExact(), stride, rows, columns.intValueExact());
    }

    TileAddress addressOf(int row, int column) {
        return TileAddress.strided(address, row, column, stride, slot.container());
    }

    /** The position of an element's lowest bit in the whole image. */
    long bitOf(int row, int column) {
        TileAddress place = addressOf(row, column);
        return place.byteAddress() * Byte.SIZE + (place.highNibble() ? Byte.SIZE / 2 : 0);
    }
}
