package org.hlscosim.fixedpoint;

/** What a cast does with the fraction bits that it drops. Every rounding in the library derives from {@link #roundsUp}. */
public enum Quantization {
    /** To nearest, ties toward plus infinity. */
    AP_RND,
    /** To nearest, ties toward zero. */
    AP_RND_ZERO,
    /** To nearest, ties toward minus infinity. */
    AP_RND_MIN_INF,
    /** To nearest, ties away from zero. */
    AP_RND_INF,
    /** To nearest, ties to even. */
    AP_RND_CONV,
    /** Toward minus infinity; the default. */
    AP_TRN,
    /** Toward zero. */
    AP_TRN_ZERO;

    /** The dropped bits, as a share of the last kept one. */
    enum Dropped {
        ZERO,
        BELOW_HALF,
        HALF,
        ABOVE_HALF
    }

    /** Whether the result is one above the floor. */
    boolean roundsUp(Dropped dropped, boolean negative, boolean floorIsOdd) {
        if (dropped == Dropped.ZERO) {
            return false;
        }
        boolean tie = dropped == Dropped.HALF;
        boolean above = dropped == Dropped.ABOVE_HALF;
        return switch (this) {
            case AP_TRN -> false;
            case AP_TRN_ZERO -> negative;
            case AP_RND -> above || tie;
            case AP_RND_MIN_INF -> above;
            case AP_RND_ZERO -> above || (tie && negative);
            case AP_RND_INF -> above || (tie && !negative);
            case AP_RND_CONV -> above || (tie && floorIsOdd);
        };
    }

    /**
     * The constant c for which {@code (raw + c) >> shift} is the rounded value, for a shift of 1 to 63. It is how the
     * primitive loops round without knowing the mode.
     */
    long bias(int shift, boolean negative, boolean floorIsOdd) {
        long half = 1L << (shift - 1);
        if (roundsUp(Dropped.BELOW_HALF, negative, floorIsOdd)) {
            return half - 1 + half;
        }
        if (roundsUp(Dropped.HALF, negative, floorIsOdd)) {
            return half;
        }
        return roundsUp(Dropped.ABOVE_HALF, negative, floorIsOdd) ? half - 1 : 0;
    }
}
