package org.hlscosim.fixedpoint.loops;

/**
 * A quantization mode at one shift, as constants. The floor goes up by one if the dropped bits carry when the bias is
 * added to them.
 *
 * @param ifNegative what the bias gains for a negative floor
 * @param ifOdd what it gains for an odd floor: 0 or 1
 */
public record Rounding(int shift, long bias, long ifNegative, long ifOdd) {
    public static Rounding truncating(int shift) {
        return new Rounding(shift, 0, 0, 0);
    }

    public long droppedMask() {
        return ~(-1L << shift);
    }

    public boolean constantBias() {
        return ifNegative == 0 && ifOdd == 0;
    }
}
