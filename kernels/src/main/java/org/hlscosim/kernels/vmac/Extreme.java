package org.hlscosim.kernels.vmac;

import org.hlscosim.model.stimulus.Dice;

/** The costly cases that find a counter, a pointer or an accumulator that is too narrow. */
enum Extreme {
    NONE,
    /** Worst-case terms, summed until the accumulator is about full. */
    LONG_SUM,
    /** As many columns as a reduction holds. */
    FULL_REDUCTION,
    /** Nearly 65,535 rows. */
    TALL,
    /** Nearly 65,535 columns. */
    WIDE,
    /** Word indices and strides past 16 bits. */
    FAR;

    /** The extreme at a place in a cycle of a thousand cases. The first hundred, which exports often stop at, are light. */
    static Extreme at(int place) {
        if (place % 20 == 19) {
            return LONG_SUM;
        }
        return switch (place) {
            case 200, 201, 202, 203, 204, 205 -> FULL_REDUCTION;
            case 300, 301, 302 -> TALL;
            case 400 -> WIDE;
            case 501 -> FAR;
            default -> NONE;
        };
    }

    boolean reduces(Dice dice) {
        return this == NONE ? dice.oneIn(2) : this != WIDE && this != FAR;
    }
}
