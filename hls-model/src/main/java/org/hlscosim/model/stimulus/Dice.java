package org.hlscosim.model.stimulus;

import java.math.BigInteger;
import java.util.List;
import java.util.SplittableRandom;

/**
 * The random numbers of one case. All derive from {@link SplittableRandom#nextLong()}, because the JDK's bounded methods
 * have changed between releases.
 */
public final class Dice {
    private final SplittableRandom source;

    public Dice(long seed, long caseIndex) {
        source = new SplittableRandom(new SplittableRandom(seed).nextLong() ^ caseIndex);
    }

    /** 64 random bits. */
    public long bits() {
        return source.nextLong();
    }

    /** From 0 up to, but not including, {@code bound}. */
    public int below(int bound) {
        return (int) (((bits() >>> Integer.SIZE) * bound) >>> Integer.SIZE);
    }

    /** From {@code min} to {@code max}, both included. */
    public int between(int min, int max) {
        return min + below(max - min + 1);
    }

    /** From {@code min} to {@code max}, both included, at any width. */
    public BigInteger between(BigInteger min, BigInteger max) {
        BigInteger span = max.subtract(min).add(BigInteger.ONE);
        BigInteger drawn = BigInteger.ZERO;
        // Surplus bits make the remainder's bias negligible.
        for (int have = 0; have < span.bitLength() + Integer.SIZE; have += Long.SIZE - 1) {
            drawn = drawn.shiftLeft(Long.SIZE - 1).or(BigInteger.valueOf(bits() >>> 1));
        }
        return min.add(drawn.mod(span));
    }

    /** From 1 to {@code max}, with each number of binary digits as likely as any other. */
    public int anyMagnitude(int max) {
        int floor = 1 << below(Integer.SIZE - Integer.numberOfLeadingZeros(max));
        return between(floor, Math.min(max, floor - 1 + floor));
    }

    public boolean oneIn(int times) {
        return below(times) == 0;
    }

    public <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }
}
