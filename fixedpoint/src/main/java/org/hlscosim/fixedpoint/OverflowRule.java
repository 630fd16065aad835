package org.hlscosim.fixedpoint;

import java.math.BigInteger;

/**
 * A format's overflow mode as constants, one for each plane of a block. A value outside {@code min..max} keeps its
 * {@code kept} bits, under the pattern {@code below} or {@code above}.
 */
final class OverflowRule {
    final long[] min;
    final long[] max;
    final long[] kept;
    final long[] below;
    final long[] above;

    /** Reads the patterns off {@link ExactCast}, from values far outside the range. */
    OverflowRule(FixedFormat format, int digits) {
        boolean wraps = format.overflow() == Overflow.AP_WRAP || format.overflow() == Overflow.AP_WRAP_SM;
        BigInteger low = BigInteger.ONE
                .shiftLeft(wraps ? format.width() - format.saturationBits() : 0)
                .subtract(BigInteger.ONE);
        min = split(format.symmetric() ? format.maxRaw().negate() : format.minRaw(), digits);
        max = split(format.maxRaw(), digits);
        kept = split(low, digits);
        below = split(castFromFar(-1, format).andNot(low), digits);
        above = split(castFromFar(1, format).andNot(low), digits);
    }

    private static BigInteger castFromFar(int sign, FixedFormat format) {
        return ExactCast.cast(BigInteger.valueOf(sign), -format.integerBits() - 1, format);
    }

    private static long[] split(BigInteger value, int digits) {
        long[] planes = new long[digits];
        for (int k = 0; k < digits; k++) {
            planes[k] = Block.digit(value, k, digits);
        }
        return planes;
    }
}
