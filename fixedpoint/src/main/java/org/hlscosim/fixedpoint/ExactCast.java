package org.hlscosim.fixedpoint;

import java.math.BigInteger;
import org.hlscosim.fixedpoint.Quantization.Dropped;

/** The definition of a cast, at any width: quantize, then handle overflow. */
final class ExactCast {
    private ExactCast() {}

    /** The raw value in {@code target} of {@code raw * 2^-fractionBits}. */
    static BigInteger cast(BigInteger raw, int fractionBits, FixedFormat target) {
        int shift = fractionBits - target.fractionBits();
        BigInteger floor = raw.shiftRight(shift);
        Quantization mode = target.integer() ? Quantization.AP_TRN_ZERO : target.quantization();
        boolean up = mode.roundsUp(dropped(raw, shift), raw.signum() < 0, floor.testBit(0));
        return fit(up ? floor.add(BigInteger.ONE) : floor, floor, target);
    }

    /** The low bits of {@code raw}, read with the format's signedness. */
    static BigInteger wrap(BigInteger raw, FixedFormat format) {
        BigInteger span = BigInteger.ONE.shiftLeft(format.width());
        BigInteger low = raw.and(span.subtract(BigInteger.ONE));
        return format.signed() && low.testBit(format.width() - 1) ? low.subtract(span) : low;
    }

    private static Dropped dropped(BigInteger raw, int shift) {
        int lowest = raw.getLowestSetBit();
        if (lowest < 0 || lowest >= shift) {
            return Dropped.ZERO;
        }
        if (!raw.testBit(shift - 1)) {
            return Dropped.BELOW_HALF;
        }
        return lowest == shift - 1 ? Dropped.HALF : Dropped.ABOVE_HALF;
    }

    private static BigInteger fit(BigInteger quantized, BigInteger floor, FixedFormat target) {
        BigInteger max = target.maxRaw();
        boolean symmetric = target.overflow() == Overflow.AP_SAT_SYM && target.signed() && target.width() > 1;
        BigInteger min = symmetric ? max.negate() : target.minRaw();
        if (quantized.compareTo(min) >= 0 && quantized.compareTo(max) <= 0) {
            return quantized;
        }
        BigInteger limit = quantized.signum() < 0 ? min : max;
        return switch (target.overflow()) {
            case AP_SAT, AP_SAT_SYM -> limit;
            case AP_SAT_ZERO -> BigInteger.ZERO;
            case AP_WRAP -> underSaturationBits(quantized, target.signed() ? limit : max, target);
            case AP_WRAP_SM ->
                underSaturationBits(mirrors(quantized, floor, target) ? quantized.not() : quantized, limit, target);
        };
    }

    private static BigInteger underSaturationBits(BigInteger low, BigInteger top, FixedFormat target) {
        BigInteger kept = BigInteger.ONE
                .shiftLeft(target.width() - target.saturationBits())
                .subtract(BigInteger.ONE);
        return wrap(low.and(kept).or(top.andNot(kept)), target);
    }

    private static boolean mirrors(BigInteger quantized, BigInteger floor, FixedFormat target) {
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
