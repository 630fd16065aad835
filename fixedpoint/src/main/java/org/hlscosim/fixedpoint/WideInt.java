package org.hlscosim.fixedpoint;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * An integer of any size that stays in two longs while it fits them, so that each operator is written once and still
 * avoids {@link BigInteger}, whose methods these mirror.
 *
 * @param high bits 127 to 64; zero beside {@code big}
 * @param low bits 63 to 0, always
 * @param big the value, if and only if it needs more than 128 bits with its sign
 */
record WideInt(long high, long low, @Nullable BigInteger big) {
    static final WideInt ZERO = of(0);
    static final WideInt ONE = of(1);
    private static final int BITS = 128;

    static WideInt of(long value) {
        return new WideInt(value >> 63, value, null);
    }

    static WideInt of(BigInteger value) {
        if (value.bitLength() < Long.SIZE) {
            return of(value.longValue());
        }
        return value.bitLength() < BITS
                ? new WideInt(value.shiftRight(Long.SIZE).longValue(), value.longValue(), null)
                : new WideInt(0, value.longValue(), value);
    }

    /** {@code wide} if there is one, and otherwise {@code narrow}. */
    static WideInt either(long narrow, @Nullable WideInt wide) {
        return wide != null ? wide : of(narrow);
    }

    /** The number whose low {@code count} bits are set. */
    static WideInt ones(int count) {
        return of(-1).shiftLeft(count).not();
    }

    BigInteger toBigInteger() {
        if (big != null) {
            return big;
        }
        return fitsLong()
                ? BigInteger.valueOf(low)
                : new BigInteger(ByteBuffer.allocate(2 * Long.BYTES)
                        .putLong(high)
                        .putLong(low)
                        .array());
    }

    private boolean fitsLong() {
        return big == null && high == low >> 63;
    }

    private boolean bothSmall(WideInt other) {
        return big == null && other.big == null;
    }

    int signum() {
        return big != null ? big.signum() : high < 0 ? -1 : (high | low) == 0 ? 0 : 1;
    }

    int compareTo(WideInt other) {
        if (!bothSmall(other)) {
            return toBigInteger().compareTo(other.toBigInteger());
        }
        return high != other.high ? Long.compare(high, other.high) : Long.compareUnsigned(low, other.low);
    }

    /** Bits needed without the sign. */
    int bitLength() {
        if (big != null) {
            return big.bitLength();
        }
        long sign = high >> 63;
        return high != sign
                ? BITS - Long.numberOfLeadingZeros(high ^ sign)
                : Long.SIZE - Long.numberOfLeadingZeros(low ^ sign);
    }

    /** The ones in a number that is not negative. */
    int bitCount() {
        return big != null ? big.bitCount() : Long.bitCount(high) + Long.bitCount(low);
    }

    /** The index of the lowest one; -1 for zero. */
    int lowestSetBit() {
        if (big != null) {
            return big.getLowestSetBit();
        }
        return low != 0
                ? Long.numberOfTrailingZeros(low)
                : high != 0 ? Long.SIZE + Long.numberOfTrailingZeros(high) : -1;
    }

    boolean testBit(int index) {
        if (big != null) {
            return big.testBit(index);
        }
        return ((index < Long.SIZE ? low >> index : high >> Math.min(index - Long.SIZE, 63)) & 1) != 0;
    }

    WideInt add(WideInt other) {
        long sumLow = low + other.low;
        long sumHigh = high + other.high + (((low & other.low) | ((low | other.low) & ~sumLow)) >>> 63);
        boolean fits = ((high ^ sumHigh) & (other.high ^ sumHigh)) >= 0;
        return bothSmall(other) && fits
                ? new WideInt(sumHigh, sumLow, null)
                : of(toBigInteger().add(other.toBigInteger()));
    }

    WideInt negate() {
        return big == null && high != Long.MIN_VALUE
                ? new WideInt(low == 0 ? -high : ~high, -low, null)
                : of(toBigInteger().negate());
    }

    WideInt abs() {
        return signum() < 0 ? negate() : this;
    }

    WideInt multiply(WideInt other) {
        if (bitLength() + other.bitLength() > BITS - 2) {
            return of(toBigInteger().multiply(other.toBigInteger()));
        }
        long carry = Math.multiplyHigh(low, other.low) + ((low >> 63) & other.low) + ((other.low >> 63) & low);
        return new WideInt(carry + high * other.low + low * other.high, low * other.low, null);
    }

    /** Truncates toward zero. */
    WideInt divide(WideInt divisor) {
        WideInt top = abs();
        WideInt bottom = divisor.abs();
        if (!top.bothSmall(bottom) || (top.high | bottom.high) != 0) {
            return of(toBigInteger().divide(divisor.toBigInteger()));
        }
        WideInt quotient = new WideInt(0, Long.divideUnsigned(top.low, bottom.low), null);
        return signum() == divisor.signum() ? quotient : quotient.negate();
    }

    WideInt remainder(WideInt divisor) {
        return add(divide(divisor).multiply(divisor).negate());
    }

    /** A negative count shifts right, toward minus infinity. */
    WideInt shiftLeft(int count) {
        if (count == 0) {
            return this;
        }
        if (big != null || bitLength() + count >= BITS) {
            return of(toBigInteger().shiftLeft(count));
        }
        if (count > 0) {
            return count < Long.SIZE
                    ? new WideInt(high << count | low >>> -count, low << count, null)
                    : new WideInt(low << count, 0, null);
        }
        return -count < Long.SIZE
                ? new WideInt(high >> -count, low >>> -count | high << count, null)
                : of(high >> Math.min(-count - Long.SIZE, 63));
    }

    WideInt not() {
        return big == null ? new WideInt(~high, ~low, null) : of(big.not());
    }

    WideInt and(WideInt other) {
        return bothSmall(other)
                ? new WideInt(high & other.high, low & other.low, null)
                : of(toBigInteger().and(other.toBigInteger()));
    }

    WideInt or(WideInt other) {
        return bothSmall(other)
                ? new WideInt(high | other.high, low | other.low, null)
                : of(toBigInteger().or(other.toBigInteger()));
    }

    WideInt xor(WideInt other) {
        return bothSmall(other)
                ? new WideInt(high ^ other.high, low ^ other.low, null)
                : of(toBigInteger().xor(other.toBigInteger()));
    }

    /** This number with the bits that {@code mask} selects taken from {@code source}. */
    WideInt replace(WideInt mask, WideInt source) {
        return xor(xor(source).and(mask));
    }

    /** The low {@code width} bits, read as signed or unsigned. */
    WideInt wrap(int width, boolean signed) {
        WideInt mask = ones(width);
        return signed && testBit(width - 1) ? or(mask.not()) : and(mask);
    }

    /** The low {@code width} bits in the opposite order, unsigned. */
    WideInt reverse(int width) {
        if (width <= Long.SIZE) {
            return new WideInt(0, Long.reverse(low) >>> -width, null);
        }
        int half = width / 2;
        return reverse(half).shiftLeft(width - half).or(shiftLeft(-half).reverse(width - half));
    }
}
