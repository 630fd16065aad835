package org.hlscosim.fixedpoint;

/**
 * An ap type without its modes, packed into a long, so that an operator finds its result's type in a few instructions
 * and one register. From the top: the fraction bits (32), {@code FAR}, the width, {@code UNSIGNED}, {@code INTEGER}.
 */
final class Shape {
    // A result has the flags that both operands have.
    static final int INTEGER = 1;
    static final int UNSIGNED = 2;
    private static final int FLAGS = INTEGER | UNSIGNED;

    /** Leaves room for the sum of two sets of flags. */
    private static final int WIDTH_SHIFT = 3;

    private static final int ONE_BIT = 1 << WIDTH_SHIFT;
    private static final int WIDTH_FIELD = (1 << 24) - ONE_BIT;
    private static final int SMALL_WIDTHS = (Long.SIZE - 1) * ONE_BIT;
    private static final int WIDEST_NARROW = Long.SIZE * ONE_BIT + INTEGER;
    /**
     * Marks a binary point so far from the word that a narrow product might pass the limit on fraction bits. Such a
     * type is never narrow, so the narrow paths need not check that limit.
     */
    private static final int FAR = 1 << 24;

    private Shape() {}

    static long of(int flags, int width, int fractionBits) {
        boolean far = Math.abs(fractionBits) > width * (FixedFormat.MAX_FRACTION_BITS / Long.SIZE);
        return (long) fractionBits << Integer.SIZE | (far ? FAR : 0) | (long) width << WIDTH_SHIFT | flags;
    }

    static int flags(long shape) {
        return (int) shape & FLAGS;
    }

    static int width(long shape) {
        return ((int) shape & WIDTH_FIELD) >> WIDTH_SHIFT;
    }

    static int fractionBits(long shape) {
        return (int) (shape >> Integer.SIZE);
    }

    /** Whether values are kept in a long: up to 64 bits if signed, and 63 if not. */
    static boolean isNarrow(long shape) {
        return (int) shape <= WIDEST_NARROW;
    }

    /** Whether {@code a} is {@code b} with at most a few more integer bits, as a running sum is beside its terms. */
    static boolean covers(long a, long b) {
        return ((a - b) & ~SMALL_WIDTHS) == 0;
    }

    /** How far a raw value of {@code own} moves left to line up with {@code other}. */
    static int shiftToAlign(long own, long other) {
        return Math.max(fractionBits(other) - fractionBits(own), 0);
    }

    /** The least type that holds the values of both: that of {@code a & b}. */
    static long union(long a, long b) {
        int low = Math.max(alignedLow(a, b), alignedLow(b, a));
        return (long) Math.max(fractionBits(a), fractionBits(b)) << Integer.SIZE | low | (a & b & INTEGER);
    }

    private static int alignedLow(long own, long other) {
        // Beside a signed partner, an unsigned operand trades its flag for a sign bit.
        int low = (int) own + ((int) (own & ~other) & UNSIGNED) * (ONE_BIT / UNSIGNED - 1);
        int far = (int) (own | other) & FAR;
        return ((low & (WIDTH_FIELD | UNSIGNED)) + shiftToAlign(own, other) * ONE_BIT) | far;
    }

    /** The type of {@code a + b} or {@code a - b}, from the union of their types. */
    static long sum(long union, boolean subtract) {
        return (subtract ? union & ~UNSIGNED : union) + ONE_BIT;
    }

    /** Whether the plain sum of two shapes is their product, and narrow: so it is for most {@code ap_fixed} types. */
    static boolean isNarrowProduct(long sumOfShapes) {
        return ((int) sumOfShapes & ~SMALL_WIDTHS) == 0;
    }

    static long product(long a, long b) {
        return a + b - ((a | b) & FLAGS);
    }
}
