package org.hlscosim.fixedpoint;

import java.util.EnumMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The short cut for casting one long into a narrow type. A scalar's own type is new at every call, so these constants,
 * from {@link Quantization#bias}, depend on the rounding mode alone. What a few instructions cannot settle goes to
 * {@link ExactCast}.
 */
final class LongCast {
    /** The dropped bits are moved up to fill this many, so that one bias serves every shift. */
    private static final int DROPPED_BITS = 63;

    private static final EnumMap<Quantization, LongCast> BY_MODE = new EnumMap<>(Quantization.class);

    static {
        for (Quantization mode : Quantization.values()) {
            BY_MODE.put(mode, new LongCast(mode));
        }
    }

    private final long bias;
    private final long flipIfNegative;
    private final long flipIfOdd;
    private final boolean uniform;

    private LongCast(Quantization mode) {
        bias = mode.bias(DROPPED_BITS, false, false);
        flipIfNegative = bias ^ mode.bias(DROPPED_BITS, true, false);
        flipIfOdd = bias ^ mode.bias(DROPPED_BITS, false, true);
        uniform = (flipIfNegative | flipIfOdd) == 0;
    }

    static LongCast of(Quantization mode) {
        return Objects.requireNonNull(BY_MODE.get(mode));
    }

    /** The raw value in the target of {@code raw * 2^-fractionBits}, whose declared type, if any, is {@code source}. */
    long apply(long raw, int fractionBits, @Nullable FixedFormat source, FixedFormat target) {
        int shift = fractionBits - target.fractionBits();
        long quantized;
        boolean settled = true;
        if (shift >= 0 && shift <= DROPPED_BITS) {
            long floor = raw >> shift;
            long dropped = (raw << ~shift) & Long.MAX_VALUE;
            long ownBias = uniform ? bias : bias ^ (raw >> 63 & flipIfNegative) ^ (-(floor & 1) & flipIfOdd);
            quantized = floor + ((dropped + ownBias) >>> DROPPED_BITS);
        } else {
            quantized = raw << -shift;
            settled = shift < 0 && -shift < Long.SIZE && quantized >> -shift == raw;
        }
        if (settled) {
            if (quantized >= target.castMin() && quantized <= target.castMax()) {
                return quantized;
            }
            // A symmetric type copies its own most negative pattern, so that value is left to the definition.
            if (target.overflow() == Overflow.AP_SAT
                    || (target.overflow() == Overflow.AP_SAT_SYM && quantized != ~target.castMax())) {
                return quantized < 0 ? target.castMin() : target.castMax();
            }
            if (target.overflow() == Overflow.AP_WRAP && target.saturationBits() == 0) {
                return target.wrapLong(quantized);
            }
        }
        return SlowPaths.cast(raw, null, fractionBits, source, target).low();
    }
}
