package org.hlscosim.axi.tile;

import org.hlscosim.axi.Fault;

/** PTO's data types, in its spelling. Moves copy bits, so only the width matters, and the sign of an index. */
public enum TileType {
    S4X2(4, Sort.SIGNED),
    S8(8, Sort.SIGNED),
    S16(16, Sort.SIGNED),
    S32(32, Sort.SIGNED),
    S64(64, Sort.SIGNED),
    U4X2(4, Sort.UNSIGNED),
    U8(8, Sort.UNSIGNED),
    U16(16, Sort.UNSIGNED),
    U32(32, Sort.UNSIGNED),
    U64(64, Sort.UNSIGNED),
    E2M1X2(4, Sort.FLOAT),
    E1M2X2(4, Sort.FLOAT),
    HiF4X2(4, Sort.FLOAT),
    HiF8(8, Sort.FLOAT),
    E4M3(8, Sort.FLOAT),
    E5M2(8, Sort.FLOAT),
    E3M2(8, Sort.FLOAT),
    E2M3(8, Sort.FLOAT),
    E8M0(8, Sort.FLOAT),
    FP16(16, Sort.FLOAT),
    BF16(16, Sort.FLOAT),
    FP32(32, Sort.FLOAT),
    TF32(32, Sort.FLOAT),
    HF32(32, Sort.FLOAT),
    FP64(64, Sort.FLOAT);

    private enum Sort {
        SIGNED,
        UNSIGNED,
        FLOAT
    }

    private final int bits;
    private final Sort sort;

    TileType(int bits, Sort sort) {
        this.bits = bits;
        this.sort = sort;
    }

    /** The narrowest unsigned type that holds {@code width} bits: {@code U4X2} for 3, {@code U16} for 9. */
    public static TileType containerFor(int width) {
        for (TileType type : values()) {
            if (type.sort == Sort.UNSIGNED && width >= 1 && width <= type.bits) {
                return type;
            }
        }
        throw new IllegalArgumentException("an element of " + width + " bits: must be in 1..64");
    }

    public int bits() {
        return bits;
    }

    /** Whether two elements share a byte, the even one in the low nibble. */
    public boolean isPacked() {
        return bits < Byte.SIZE;
    }

    public boolean isInteger() {
        return sort != Sort.FLOAT;
    }

    public boolean isSignedInteger() {
        return sort == Sort.SIGNED;
    }

    /** The size of one access, and so its alignment. A four-bit element is reached through its byte. */
    public int accessBytes() {
        return (int) bytesFor(1);
    }

    /** The bytes that a row of {@code count} elements touches. */
    public long bytesFor(int count) {
        return ((long) count * bits + Byte.SIZE - 1) / Byte.SIZE;
    }

    /**
     * The low bits of {@code word} as an index of this type, extended by its sign or by zeros.
     *
     * @throws Fault {@code argument} if this is no integer type
     */
    public long displacement(long word) {
        int unused = Long.SIZE - bits;
        return switch (sort) {
            case SIGNED -> word << unused >> unused;
            case UNSIGNED -> word << unused >>> unused;
            case FLOAT -> throw new Fault(Fault.Kind.ARGUMENT, "index type " + this + " is not an integer type");
        };
    }
}
