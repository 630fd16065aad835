package org.hlscosim.axi.protocol;

/** Decides in which cycles a channel holds back. A seed gives the same stalls on any machine. */
public final class Stalls {
    private static final long MULTIPLIER = 6364136223846793005L;
    private static final long INCREMENT = 1442695040888963407L;

    private final long threshold;
    private long state;

    public Stalls(long seed, int percent) {
        threshold = ((long) percent << Integer.SIZE) / 100;
        state = seed;
    }

    public boolean now() {
        if (threshold == 0) {
            return false;
        }
        state = state * MULTIPLIER + INCREMENT;
        return state >>> Integer.SIZE < threshold;
    }
}
