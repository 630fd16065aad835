package org.hlscosim.kernels.matmul;

import java.math.BigInteger;
import org.hlscosim.axi.tile.TileType;
import org.hlscosim.kernels.tiling.Tiling;

/**
 * How the three matrices lie in memory.
 *
 * @param wholeLines whether rows are padded to whole lines of 16 elements, with the padding of C computed from B's
 */
public record Storage(Slot a, Slot b, Slot c, boolean wholeLines) {
    /** Addresses and strides are multiples of this many bytes. */
    static final int ALIGNMENT = 64;

    /**
     * The place of one element.
     *
     * @param width the low bits of the container that hold the value
     */
    public record Slot(TileType container, int width) {
        public static Slot holding(int width) {
            return new Slot(TileType.containerFor(width), width);
        }
    }

    /** The elements that a row of this many columns occupies. */
    BigInteger padded(BigInteger columns) {
        return wholeLines ? roundUp(columns, Tiling.SIDE) : columns;
    }

    BigInteger rowBytes(Slot slot, BigInteger columns) {
        BigInteger bits =
                padded(columns).multiply(BigInteger.valueOf(slot.container().bits()));
        return roundUp(bits, Byte.SIZE).shiftRight(3);
    }

    static BigInteger roundUp(BigInteger value, int powerOfTwo) {
        return value.add(BigInteger.valueOf(powerOfTwo - 1L)).and(BigInteger.valueOf(-powerOfTwo));
    }
}
