package org.hlscosim.axi.tile;

import org.hlscosim.axi.Fault;

/**
 * Where an element lies. The arithmetic is unsigned and wraps modulo 2^64; alignment and bounds are left to {@link
 * TilePort}.
 *
 * @param highNibble whether a four-bit element is in bits 7:4 of its byte
 */
public record TileAddress(long byteAddress, boolean highNibble) {
    /** The furthest that {@link #element} may reach from its base. */
    public static final int MAX_ELEMENT_OFFSET = 262_144;

    /**
     * An element of a dense tile.
     *
     * @throws Fault {@code size} if it lies more than {@link #MAX_ELEMENT_OFFSET} bytes past {@code base}
     */
    public static TileAddress element(long base, long element, TileType type) {
        long last = type.isPacked() ? 2L * MAX_ELEMENT_OFFSET + 1 : MAX_ELEMENT_OFFSET / type.accessBytes();
        if (Long.compareUnsigned(element, last) > 0) {
            throw new Fault(
                    Fault.Kind.SIZE,
                    "element " + Long.toUnsignedString(element) + " of " + type + " lies more than "
                            + MAX_ELEMENT_OFFSET + " bytes past its base");
        }
        return indexed(base, element, type);
    }

    /** An index scaled by the data type. For four-bit data the shift is logical: -1 lands 2^63 - 1 bytes away. */
    public static TileAddress indexed(long base, long index, TileType type) {
        return type.isPacked()
                ? new TileAddress(base + (index >>> 1), (index & 1) != 0)
                : new TileAddress(base + index * type.accessBytes(), false);
    }

    /** An element of a tile whose rows lie {@code strideBytes} apart, so that each starts on a whole byte. */
    public static TileAddress strided(long base, int row, int column, long strideBytes, TileType type) {
        return indexed(base + row * strideBytes, column, type);
    }

    /**
     * A displacement in bytes, which no data type scales.
     *
     * @throws Fault {@code argument} if {@code indexType} is no integer type
     */
    public static TileAddress displaced(long base, long indexWord, TileType indexType) {
        return new TileAddress(base + indexType.displacement(indexWord), false);
    }
}
