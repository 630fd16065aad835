package org.hlscosim.fixedpoint.loops;

/** Comparisons for the loops, as masks of all ones in place of branches. A range includes zero. */
final class Masks {
    private Masks() {}

    static int under(int value, int min) {
        return (value & (value - min)) >> 31;
    }

    static int notOver(int value, int max) {
        return (value | (value - (max + 1))) >> 31;
    }

    static int inside(int value, int min, int max) {
        return notOver(value, max) - under(value, min);
    }

    /** This and all that follow need one spare bit above the value and the limits. */
    static int clamp(int value, int min, int max) {
        int pastMax = value - max;
        int shortOfMin = (min - max) - (pastMax & (pastMax >> 31));
        return min - (shortOfMin & (shortOfMin >> 31));
    }

    static long under(long value, long min) {
        return (value - min) >> 63;
    }

    static long notOver(long value, long max) {
        return (value - (max + 1)) >> 63;
    }

    static long inside(long value, long min, long max) {
        return notOver(value, max) - under(value, min);
    }

    static long clamp(long value, long min, long max) {
        long pastMax = value - max;
        long shortOfMin = (min - max) - (pastMax & (pastMax >> 63));
        return min - (shortOfMin & (shortOfMin >> 63));
    }
}
