package org.hlscosim.fixedpoint;

import static org.hlscosim.fixedpoint.BlockElements.digit;

import org.hlscosim.fixedpoint.loops.Limits;

/** Reduces a format's overflow mode to the constants that the loops use. */
final class OverflowRule {
    private OverflowRule() {}

    /** One set for each plane of a block. The patterns are read off {@link ExactCast}, from values far outside. */
    static Limits[] of(FixedFormat format, int planes) {
        boolean wraps = format.overflow() == Overflow.AP_WRAP || format.overflow() == Overflow.AP_WRAP_SM;
        WideInt max = format.max().exact();
        WideInt min = format.symmetric() ? max.negate() : format.min().exact();
        WideInt kept = WideInt.ones(wraps ? format.width() - format.saturationBits() : 0);
        WideInt below = castFromFar(-1, format).and(kept.not());
        WideInt above = castFromFar(1, format).and(kept.not());
        Limits[] limits = new Limits[planes];
        for (int k = 0; k < planes; k++) {
            limits[k] = new Limits(
                    digit(min, k, planes),
                    digit(max, k, planes),
                    digit(kept, k, planes),
                    digit(below, k, planes),
                    digit(above, k, planes));
        }
        return limits;
    }

    private static WideInt castFromFar(int sign, FixedFormat format) {
        return ExactCast.cast(WideInt.of(sign), -format.integerBits() - 1, format);
    }
}
