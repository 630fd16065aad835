package org.hlscosim.kernels.tilemove;

import org.hlscosim.axi.tile.TileType;
import org.hlscosim.model.stimulus.Dice;

/**
 * The indices that one case draws from: {@code count} of them, {@code step} apart, which reach neighbouring elements.
 * They may lie anywhere in their type, because the base makes up for them modulo 2^64.
 */
record IndexWindow(long first, int step, int count) {
    /** Up to {@code wanted} indices at an edge of their type, around its middle, or anywhere. */
    static IndexWindow any(TileConfig config, Op op, int wanted, Dice dice) {
        TileType type = config.index();
        long span = (long) (wanted - 1) * step(config, op);
        long middle = type.isSignedInteger() ? 0 : 1L << (type.bits() - 1);
        long first = switch (dice.below(6)) {
            case 0 -> 0;
            case 1 -> lowest(type);
            case 2 -> lowest(type) + before(highestPosition(type), span);
            case 3 -> lowest(type) + before(middle - lowest(type), dice.below((int) span + 2));
            default -> type.displacement(dice.bits() >> dice.below(Long.SIZE));
        };
        return from(config, op, first, wanted);
    }

    /** Up to {@code wanted} indices that come as near to {@code address} as they can from a base that is given. */
    static IndexWindow reaching(TileConfig config, Op op, long base, long address, int wanted) {
        TileType type = config.index();
        long distance = address - base;
        long ideal = op.countsBytes()
                ? distance
                : config.data().isPacked()
                        ? 2 * distance
                        : distance / config.data().accessBytes();
        long first = ideal;
        if (type.displacement(ideal) != ideal) {
            long step = step(config, op);
            first = ideal < 0
                    ? lowest(type) + Math.floorMod(ideal - lowest(type), step)
                    : lowest(type) + highestPosition(type) + 1 - step + Math.floorMod(ideal, step);
        }
        return from(config, op, type.displacement(first), wanted);
    }

    private static IndexWindow from(TileConfig config, Op op, long first, int wanted) {
        TileType type = config.index();
        int step = step(config, op);
        // Negative indices into four-bit data land 2^63 bytes from the others, so one base cannot serve both.
        long room = config.data().isPacked() && type.isSignedInteger() && first < 0
                ? -1 - first
                : highestPosition(type) - (first - lowest(type));
        long further = Long.divideUnsigned(room, step);
        return new IndexWindow(first, step, Long.compareUnsigned(further, wanted) < 0 ? (int) further + 1 : wanted);
    }

    private static int step(TileConfig config, Op op) {
        return op.countsBytes() ? config.data().accessBytes() : 1;
    }

    private static long lowest(TileType type) {
        return type.isSignedInteger() ? -1L << (type.bits() - 1) : 0;
    }

    /** Positions are unsigned, and count from the type's lowest value. */
    private static long highestPosition(TileType type) {
        return -1L >>> (Long.SIZE - type.bits());
    }

    private static long before(long position, long distance) {
        return Long.compareUnsigned(position, distance) < 0 ? 0 : position - distance;
    }

    long index(int slot) {
        return first + (long) slot * step;
    }

    long last() {
        return index(count - 1);
    }
}
