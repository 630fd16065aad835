package org.hlscosim.fixedpoint;

import org.hlscosim.fixedpoint.Quantization.Dropped;

/** The definition of a cast, at any width: quantize, then handle overflow. */
final class ExactCast {
    private ExactCast() {}

    /** The raw value in {@code target} of {@code raw * 2^-fractionBits}. */
    static WideInt cast(WideInt raw, int fractionBits, FixedFormat target) {
        int shift = fractionBits - target.fractionBits();
        WideInt quantized = round(raw, shift, target.rounding());
        return inRange(quantized, target) ? quantized : overflow(quantized, raw.shiftLeft(-shift), target);
    }

    /** Whether the cast drops a bit that is set. */
    static boolean rounds(WideInt raw, int fractionBits, FixedFormat target) {
        return dropped(raw, fractionBits - target.fractionBits()) != Dropped.ZERO;
    }

    /** Whether the cast, having quantized, is outside the target's range. */
    static boolean overflows(WideInt raw, int fractionBits, FixedFormat target) {
        return !inRange(round(raw, fractionBits - target.fractionBits(), target.rounding()), target);
    }

    /** {@code raw * 2^-shift}, quantized to an integer. */
    static WideInt round(WideInt raw, int shift, Quantization mode) {
        WideInt floor = raw.shiftLeft(-shift);
        boolean up = mode.roundsUp(dropped(raw, shift), raw.signum() < 0, floor.testBit(0));
        return up ? floor.add(WideInt.ONE) : floor;
    }

    private static Dropped dropped(WideInt raw, int shift) {
        int lowest = raw.lowestSetBit();
        if (lowest < 0 || lowest >= shift) {
            return Dropped.ZERO;
        }
        if (!raw.testBit(shift - 1)) {
            return Dropped.BELOW_HALF;
        }
        return lowest == shift - 1 ? Dropped.HALF : Dropped.ABOVE_HALF;
    }

    private static boolean inRange(WideInt quantized, FixedFormat target) {
        if (quantized.signum() < 0 && !target.signed()) {
            return false;
        }
        return (target.symmetric() ? quantized.abs() : quantized).bitLength() < target.signedWidth();
    }

    private static WideInt overflow(WideInt quantized, WideInt floor, FixedFormat target) {
        WideInt max = WideInt.ones(target.signedWidth() - 1);
        WideInt min = target.symmetric() ? max.negate() : target.signed() ? max.not() : WideInt.ZERO;
        WideInt limit = quantized.signum() < 0 ? min : max;
        return switch (target.overflow()) {
            case AP_SAT, AP_SAT_SYM -> limit;
            case AP_SAT_ZERO -> WideInt.ZERO;
            case AP_WRAP -> underSaturationBits(quantized, target.signed() ? limit : max, target);
            case AP_WRAP_SM ->
                underSaturationBits(mirrors(quantized, floor, target) ? quantized.not() : quantized, limit, target);
        };
    }

    private static WideInt underSaturationBits(WideInt low, WideInt top, FixedFormat target) {
        return top.replace(WideInt.ones(target.width() - target.saturationBits()), low)
                .wrap(target.width(), target.signed());
    }

    private static boolean mirrors(WideInt quantized, WideInt floor, FixedFormat target) {
        int width = target.width();
        boolean negative = quantized.signum() < 0;
        return switch (target.saturationBits()) {
            // AMD's headers read the first lost bit before rounding has carried into it.
            case 0 -> floor.testBit(width) != quantized.testBit(width - 1);
            case 1 -> quantized.testBit(width - 1) != negative;
            default -> quantized.testBit(width - target.saturationBits()) == negative;
        };
    }
}
