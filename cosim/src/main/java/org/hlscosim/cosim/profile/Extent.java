package org.hlscosim.cosim.profile;

/**
 * The span of some values.
 *
 * @param magnitudeBits the integer bits, without a sign, that hold them all once rounded; the least int for zeros alone
 * @param negative whether any is negative once rounded
 */
record Extent(double low, double high, int magnitudeBits, boolean negative) {
    Extent union(Extent other) {
        return new Extent(
                Math.min(low, other.low),
                Math.max(high, other.high),
                Math.max(magnitudeBits, other.magnitudeBits),
                negative || other.negative);
    }
}
