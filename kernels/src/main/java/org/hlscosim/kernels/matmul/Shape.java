package org.hlscosim.kernels.matmul;

import org.hlscosim.kernels.tiling.ShireSchedule;
import org.hlscosim.kernels.tiling.Tiling;
import org.hlscosim.model.stimulus.Dice;
import org.hlscosim.model.stimulus.Draft;

/**
 * The arguments that a generated case would like, before it has a place in memory.
 *
 * @param far whether addresses and strides should be long
 */
record Shape(int m, int n, int k, int shires, boolean far) {
    private static final int TINY_CASES = 48;

    /** The few costly cases come at fixed places in a cycle, so that no seed misses them. */
    private static final int CYCLE = 1000;

    private static final int DEEP = 4 * Tiling.SIDE;
    private static final int PAST_8_BITS = (1 << 8) + 1;
    private static final int PAST_16_BITS = (1 << 16) + 1;

    /** The rows or columns of as many tiles as a shire has minions. */
    private static final int ONE_ROUND = Tiling.SIDE * ShireSchedule.MINIONS_PER_SHIRE;

    private Shape(int m, int n, int k, int shires) {
        this(m, n, k, shires, false);
    }

    /** The first hundred cases, at which exports often stop, are light. */
    static Shape of(Draft draft, int wantedDepth) {
        Dice dice = draft.dice();
        int place = (int) (draft.index() % CYCLE);
        int depth = wantedDepth == Operands.ANY_DEPTH ? side(draft) : wantedDepth;
        int shires = dice.oneIn(2) ? dice.anyMagnitude(3) : dice.between(1, ShireSchedule.MAX_SHIRES);
        if (draft.isBounded("m") || draft.isBounded("n") || draft.isBounded("k")) {
            // A long side of ours, times the user's, might take hours.
            return new Shape(side(draft), side(draft), Math.min(depth, DEEP), shires);
        }
        if (place >= 100 && place % 50 == 0) {
            return costly(place, shires, draft);
        }
        return depth > DEEP
                ? new Shape(dice.between(1, 2), dice.between(1, 2), depth, shires)
                : new Shape(side(draft), side(draft), depth, shires);
    }

    /** Finds a counter or an address that is too narrow, and a tile that the schedule loses. */
    private static Shape costly(int place, int shires, Draft draft) {
        Dice dice = draft.dice();
        int extra = dice.below(Tiling.SIDE);
        int few = dice.between(1, 2);
        int threeTiles = 2 * Tiling.SIDE + 1 + extra;
        int queues = dice.between(2 * ONE_ROUND + 1, 4 * ONE_ROUND);
        int allShires = ShireSchedule.MAX_SHIRES;
        draft.aimAt("large");
        return switch (place) {
            case 100 -> new Shape(few, few, PAST_8_BITS + extra, shires);
            case 150, 200 -> new Shape(threeTiles, threeTiles, threeTiles, place == 150 ? 2 : shires);
            // Every minion of the chip is busy, and the first of each shire has two tiles.
            case 250 -> new Shape(Tiling.SIDE + 1, (ONE_ROUND + Tiling.SIDE) * allShires / 2 - extra, 1, allShires);
            case 400 -> new Shape(1, PAST_16_BITS + extra, 1, few);
            case 500 -> new Shape(2, 2, 2, shires, true);
            case 600 -> new Shape(1, 1, PAST_16_BITS + extra, shires);
            case 800 -> new Shape(PAST_16_BITS + extra, 1, 1, shires);
            default ->
                place % 100 == 0
                        ? new Shape(queues, few, few, few)
                        : new Shape(dice.between(1, Tiling.SIDE + 2), queues, few, place < 500 ? few : shires);
        };
    }

    /** Mostly short; otherwise on or near the edge of a tile. */
    private static int side(Draft draft) {
        Dice dice = draft.dice();
        if (draft.index() < TINY_CASES) {
            return dice.between(1, 3);
        }
        return switch (dice.below(10)) {
            case 0, 1 -> Tiling.SIDE + dice.between(-1, 2);
            case 2 -> dice.oneIn(2) ? 2 * Tiling.SIDE + dice.between(-1, 1) : dice.between(1, 3 * Tiling.SIDE);
            default -> dice.anyMagnitude(10);
        };
    }

    /** Halved along each side, this many times. */
    Shape shrunk(int times) {
        int shift = Math.min(times, Integer.SIZE - 1);
        return new Shape(Math.max(1, m >> shift), Math.max(1, n >> shift), Math.max(1, k >> shift), shires, far);
    }
}
