package org.hlscosim.kernels.matmul;

import org.hlscosim.kernels.tiling.ShireSchedule;
import org.hlscosim.kernels.tiling.Tiling;
import org.hlscosim.model.stimulus.Dice;
import org.hlscosim.model.stimulus.Draft;

/** The m, n and k that a generated case would like. */
record Extents(int m, int n, int k) {
    private static final int TINY_CASES = 48;

    /** The few costly cases come at fixed places in a cycle, so that no seed misses them. */
    private static final int CYCLE = 1000;

    private static final int DEEP = 4 * Tiling.SIDE;
    private static final int PAST_16_BITS = (1 << 16) + 1;
    private static final int PAST_8_BITS = (1 << 8) + 1;
    private static final int ONE_ROUND = Tiling.SIDE * ShireSchedule.MINIONS_PER_SHIRE;

    /** The first hundred cases, at which exports often stop, are light. */
    static Extents of(Draft draft, int wantedDepth) {
        Dice dice = draft.dice();
        int place = (int) (draft.index() % CYCLE);
        int depth = wantedDepth == Operands.ANY_DEPTH ? side(draft) : wantedDepth;
        if (draft.isBounded("m") || draft.isBounded("n") || draft.isBounded("k")) {
            // A long side of ours, times the user's, might take hours.
            return new Extents(side(draft), side(draft), Math.min(depth, DEEP));
        }
        if (place >= 100 && place % 50 == 0) {
            return costly(place, draft);
        }
        if (depth > DEEP) {
            return new Extents(dice.between(1, 2), dice.between(1, 2), depth);
        }
        return new Extents(side(draft), side(draft), depth);
    }

    /** Finds a counter or an address that is too narrow, and a tile that the schedule loses. */
    private static Extents costly(int place, Draft draft) {
        Dice dice = draft.dice();
        int extra = dice.below(Tiling.SIDE);
        int few = dice.between(1, 2);
        draft.aimAt("large");
        return switch (place) {
            case 100 -> new Extents(few, few, PAST_8_BITS + extra);
            case 150, 200 ->
                new Extents(2 * Tiling.SIDE + 1 + extra, 2 * Tiling.SIDE + 1 + extra, 2 * Tiling.SIDE + few);
            // More tiles than a full chip has minions.
            case 250 -> new Extents(Tiling.SIDE + 1, ONE_ROUND * ShireSchedule.MAX_SHIRES / 2 + 1 + extra, 1);
            case 400 -> new Extents(1, PAST_16_BITS + extra, 1);
            case 600 -> new Extents(1, 1, PAST_16_BITS + extra);
            case 800 -> new Extents(PAST_16_BITS + extra, 1, 1);
            // Queues of several tiles.
            default ->
                place % 100 == 0
                        ? new Extents(dice.between(ONE_ROUND, 3 * ONE_ROUND), few, few)
                        : new Extents(dice.between(1, Tiling.SIDE + 2), dice.between(ONE_ROUND, 3 * ONE_ROUND), few);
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
    Extents shrunk(int times) {
        int shift = Math.min(times, Integer.SIZE - 1);
        return new Extents(Math.max(1, m >> shift), Math.max(1, n >> shift), Math.max(1, k >> shift));
    }
}
