package org.hlscosim.fixedpoint;

/**
 * The exact value that one step adds to an accumulator, and what its formats prove about it.
 *
 * @param bits a signed width that holds each part
 * @param fitsInts whether each part is within 2^31 of zero, which is all that a carry-save sum needs
 */
record Term(Pairing pairing, int bits, int fractionBits, boolean neverNegative, boolean fitsInts) {
    /** How the parts of a term come from those of its operands. */
    enum Pairing {
        /** Each part of a, times the real b. */
        SCALED,
        /** The complex {@code a * b}. */
        COMPLEX,
        /** The complex {@code a * conj(b)}. */
        CONJUGATE;

        /** A complex term's part is {@code a[part] * b.re + crossSign(part) * a[1 - part] * b.im}. */
        int crossSign(int part) {
            return (part == 0) == (this == COMPLEX) ? -1 : 1;
        }
    }

    /** A value times one. */
    static Term of(FixedFormat a) {
        return new Term(
                Pairing.SCALED, a.signedWidth(), a.fractionBits(), !a.signed(), a.signedWidth() <= Integer.SIZE);
    }

    static Term product(Pairing pairing, FixedFormat a, FixedFormat b) {
        int productBits = a.signedWidth() + b.signedWidth() - (a.signed() && b.signed() ? 0 : 1);
        int bits = productBits + (pairing == Pairing.SCALED ? 0 : 1);
        return new Term(
                pairing,
                bits,
                a.fractionBits() + b.fractionBits(),
                pairing == Pairing.SCALED && !a.signed() && !b.signed(),
                Math.min(bits, a.signedWidth() + b.signedWidth()) <= Integer.SIZE);
    }

    /** A signed width that holds the sum of this many terms. */
    private int sumBits(long count) {
        return bits + growth(count);
    }

    /** The bits that a sum of this many values has beyond one of them. */
    static int growth(long count) {
        return Long.SIZE - Long.numberOfLeadingZeros(Math.max(count, 1) - 1);
    }

    /** The bits of that sum that can reach the accumulator: only the low ones if it wraps. */
    int neededBits(long count, BlockCast accumulator) {
        int seen = Math.max(accumulator.target().integerBits() + fractionBits, 1);
        return accumulator.modular() ? Math.min(sumBits(count), seen) : sumBits(count);
    }

    /**
     * Whether an accumulator that starts at zero ends, after this many terms, as the cast of their exact sum: no step
     * rounds, and none overflows unless it merely wraps.
     */
    boolean sumsExactly(long count, BlockCast accumulator) {
        FixedFormat format = accumulator.target();
        int room = format.signedWidth() - (format.symmetric() ? 1 : 0) - (format.fractionBits() - fractionBits);
        boolean inRange = sumBits(count) <= room && (format.signed() || neverNegative);
        return fractionBits <= format.fractionBits() && (accumulator.modular() || inRange);
    }

    // Spelled out because the generated methods cost a short run tens of milliseconds to link.
    boolean sameAs(Term other) {
        return pairing == other.pairing
                && bits == other.bits
                && fractionBits == other.fractionBits
                && neverNegative == other.neverNegative
                && fitsInts == other.fitsInts;
    }
}
