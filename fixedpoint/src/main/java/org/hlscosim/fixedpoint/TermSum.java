package org.hlscosim.fixedpoint;

import java.util.Arrays;
import org.hlscosim.fixedpoint.Block.Kind;
import org.hlscosim.fixedpoint.Term.Pairing;
import org.hlscosim.fixedpoint.loops.IntLoops;
import org.hlscosim.fixedpoint.loops.PackedInts;
import org.hlscosim.fixedpoint.loops.PackedLoops;

/** The exact sums of one part of some terms, for one block. Int lanes outgrow 32 bits by keeping a second, high sum. */
final class TermSum {
    /** The most terms that int lanes can take. */
    static final int MAX_TERMS = 1 << 14;

    private final Block sum = new Block();
    private int[] high = {};

    void start(Kind kind, int bits, int size) {
        sum.shape(kind, bits, size).clear();
        if (kind == Kind.INT) {
            high = high.length < size ? new int[size] : high;
            Arrays.fill(high, 0, size, 0);
        }
    }

    /** Adds one part of a term, whose factors are of the sum's kind. */
    void add(Factors factors, Pairing pairing, int part) {
        if (sum.kind == Kind.INT) {
            factors.addPart(sum, high, pairing, part);
        } else {
            factors.addPart(sum, pairing, part);
        }
    }

    /** Adds one part of a complex term whose factors have both parts in one int. */
    void addJoined(PackedInts a, PackedInts b, Pairing pairing, int part) {
        PackedLoops.carrySave(sum.ints, high, a, b, part == 1, -pairing.crossSign(part), sum.size);
    }

    /** The sums, or their low {@code bits} if that is fewer than they need. */
    Block finish(int bits, Block spare) {
        if (sum.kind == Kind.INT && bits > Integer.SIZE) {
            IntLoops.resolve(spare.shape(bits, sum.size).planes[0], sum.ints, high, sum.size);
            return spare;
        }
        sum.carry().bits = bits;
        return sum;
    }
}
