package org.hlscosim.model.real;

import java.math.BigInteger;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.fixedpoint.Overflow;

/**
 * A worst-case analysis of an accumulator: no input can take it outside {@code lowest..highest}, in its own last places.
 */
public record OverflowProof(FixedFormat accumulator, BigInteger lowest, BigInteger highest) {
    /** No width is enough: the accumulator is unsigned, and a sum can be negative. */
    public static final int NEVER = -1;

    /**
     * For {@code steps} steps from zero, each adding a term from {@code least} to {@code most}, a range that holds zero.
     * Rounding keeps the order of sums, and in every mode a repeated term moves the accumulator as far each time as it
     * did from zero, so the extreme terms reach these bounds exactly.
     */
    public static OverflowProof ofSum(FixedFormat accumulator, Fixed least, Fixed most, long steps) {
        BigInteger count = BigInteger.valueOf(steps);
        return new OverflowProof(
                accumulator,
                step(least, accumulator).multiply(count),
                step(most, accumulator).multiply(count));
    }

    private static BigInteger step(Fixed term, FixedFormat accumulator) {
        int dropped = term.format().fractionBits() - accumulator.fractionBits();
        if (dropped <= 0) {
            return term.raw().shiftLeft(-dropped);
        }
        int width = term.format().width() + 2;
        return term.castTo(FixedFormat.apFixed(width, width - accumulator.fractionBits())
                        .withModes(accumulator.quantization(), Overflow.AP_WRAP))
                .raw();
    }

    /** The least width that cannot overflow, with the same fraction bits and modes; or {@link #NEVER}. */
    public int safeWidth() {
        if (!accumulator.signed()) {
            return lowest.signum() < 0 ? NEVER : Math.max(1, highest.bitLength());
        }
        BigInteger below = accumulator.overflow() == Overflow.AP_SAT_SYM ? lowest.negate() : lowest;
        return 1 + Math.max(below.bitLength(), highest.bitLength());
    }

    public boolean holds() {
        return safeWidth() != NEVER && safeWidth() <= accumulator.width();
    }
}
