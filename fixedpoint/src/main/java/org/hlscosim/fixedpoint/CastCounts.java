package org.hlscosim.fixedpoint;

/**
 * Running totals of what bulk casts lost. Each part of a complex value counts alone, and so does each step of an
 * accumulator. Calls that are not given one do no counting. One thread at a time may use it.
 */
public final class CastCounts {
    long rounded;
    long overflowed;

    /** The casts that dropped a set fraction bit. */
    public long rounded() {
        return rounded;
    }

    /** The casts whose quantized value was out of range, and so wrapped or saturated. */
    public long overflowed() {
        return overflowed;
    }

    @Override
    public String toString() {
        return rounded + " rounded, " + overflowed + " overflowed";
    }
}
