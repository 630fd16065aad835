package org.hlscosim.golden.typed;

/**
 * How cases are grouped into runs of calls that share static variables.
 *
 * @param length the calls in each run, or {@link #VARIED}
 */
public record CallSequences(int length) {
    /** Runs of 1, 1, 2, 4 and so on up to 128 calls, over and over: short ones to read, long ones to fill a delay line. */
    public static final int VARIED = 0;

    static final long FREE = -1;

    private static final int CYCLE = 256;
    private static final int HELD_CONTROLS = 48;
    /** The calls of a cycle that neither ramp nor hold a style. */
    private static final int PLAIN_CALLS = CYCLE - CYCLE / 4 - 2 * HELD_CONTROLS;

    private static final int CALLS_IN_ONE_STYLE = 8;
    private static final DataStyle[] HELD = {DataStyle.ALL_MAX, DataStyle.ALL_MIN, DataStyle.LIMITS, DataStyle.RANDOM};

    /** The position of the first call of the run that holds a case. */
    long start(long index) {
        return length == VARIED ? index - index % CYCLE + Long.highestOneBit(index % CYCLE) : index - index % length;
    }

    /** Cases with the same turn share their distributions. */
    long styleTurn(long index) {
        if (length != VARIED) {
            return length == 1 ? index : index / CALLS_IN_ONE_STYLE;
        }
        long place = index % CYCLE;
        long plain = place < CYCLE / 4 ? place : Math.max(CYCLE / 4, place - (CYCLE - PLAIN_CALLS));
        return (index / CYCLE * PLAIN_CALLS + plain) / CALLS_IN_ONE_STYLE;
    }

    /** Counts calls in place of turns, for a choice that changes with each call. */
    long callsInStyle(long turns, long index) {
        return length == 1 ? turns : turns * CALLS_IN_ONE_STYLE + index % CALLS_IN_ONE_STYLE;
    }

    /** Now and then a long run holds one style throughout, since an accumulator takes many calls to fill. */
    boolean holdsStyle(long index) {
        return length == VARIED
                ? index % CYCLE >= CYCLE / 2 && index % CYCLE < CYCLE / 2 + 2 * HELD_CONTROLS
                : length > CALLS_IN_ONE_STYLE && index / length % 3 == 1;
    }

    DataStyle styleOf(long index, long turn) {
        long round = length == VARIED ? index / CYCLE : index / length / 3;
        return holdsStyle(index) ? HELD[(int) (round % HELD.length)] : DataStyle.at(turn);
    }

    /**
     * Cases with the same turn share their flags and modes; {@link #FREE} ones draw their own. A reset at every other
     * call would keep an accumulator from filling. The last quarter of a turn is free, to read it out.
     */
    long controlTurn(long index) {
        if (!holdsStyle(index) || readOut(index) != FREE) {
            return FREE;
        }
        return length == VARIED
                ? 2 * (index / CYCLE) + (index % CYCLE - CYCLE / 2) / HELD_CONTROLS
                : index / length / 3;
    }

    /** The position of a call among those of its style that read out held controls, or {@link #FREE} for any other. */
    long readOut(long index) {
        int calls = length == VARIED ? HELD_CONTROLS : length;
        long place = length == VARIED ? index % CYCLE - CYCLE / 2 : index % length;
        long before = length == VARIED ? place / calls : index / length / 3 / HELD.length;
        long position = place % calls - (calls - calls / 4);
        return holdsStyle(index) && position >= 0 ? before * (calls / 4) + position : FREE;
    }

    /**
     * The share of each number's bits that are zero, or NaN for a call that has a style. A sum over a delay line ties
     * only if all of the line is coarse, so one run starts with the coarsest data, and gets finer call by call.
     */
    double coarseness(long index) {
        long calls = length == VARIED ? CYCLE / 4 : length;
        boolean ramps =
                length == VARIED ? index % CYCLE / calls == 1 : length > CALLS_IN_ONE_STYLE && index / length % 4 == 2;
        return ramps ? 1 - (index % calls + 1.0) / calls : Double.NaN;
    }
}
