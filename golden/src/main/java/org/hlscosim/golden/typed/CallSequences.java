package org.hlscosim.golden.typed;

/**
 * How cases are grouped into runs of calls that share static variables.
 *
 * @param length the calls in each run, or {@link #VARIED}
 */
public record CallSequences(int length) {
    /** Runs of 1, 1, 2, 4 and so on up to 128 calls, over and over: short ones to read, long ones to fill a delay line. */
    public static final int VARIED = 0;

    private static final int CYCLE = 256;
    private static final int CALLS_IN_ONE_STYLE = 8;
    private static final DataStyle[] HELD = {DataStyle.ALL_MAX, DataStyle.ALL_MIN, DataStyle.LIMITS, DataStyle.RANDOM};

    /** The position of the first call of the run that holds a case. */
    long start(long index) {
        return length == VARIED ? index - index % CYCLE + Long.highestOneBit(index % CYCLE) : index - index % length;
    }

    /** Cases with the same turn share their distributions. */
    long styleTurn(long index) {
        return length == 1 ? index : index / CALLS_IN_ONE_STYLE;
    }

    /** Now and then a long run holds one style throughout, since an accumulator takes many calls to fill. */
    DataStyle styleOf(long index, long turn) {
        if (length == VARIED) {
            long place = index % CYCLE;
            return place >= CYCLE / 2 && place < CYCLE - CYCLE / 8
                    ? HELD[(int) (index / CYCLE % HELD.length)]
                    : DataStyle.at(turn);
        }
        long run = index / length;
        return length > CALLS_IN_ONE_STYLE && run % 3 == 1 ? HELD[(int) (run / 3 % HELD.length)] : DataStyle.at(turn);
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
