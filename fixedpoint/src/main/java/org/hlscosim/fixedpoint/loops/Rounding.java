package org.hlscosim.fixedpoint.loops;

/**
 * A quantization mode at one shift, as constants. The floor goes up by one if the dropped bits carry when they are
 * added to {@code bias + ((floor >> decider) & change)}.
 *
 * @param decider {@link #BY_SIGN} or {@link #BY_PARITY}
 */
public record Rounding(int shift, long droppedMask, long bias, int decider, long change) {
    /** Leaves only sign bits of a long, and of an int too, whose shifts count modulo 32. */
    public static final int BY_SIGN = 63;

    public static final int BY_PARITY = 0;

    public static Rounding truncating(int shift) {
        return new Rounding(shift, 0, 0, BY_PARITY, 0);
    }
}
