package org.hlscosim.fixedpoint;

import org.hlscosim.fixedpoint.Block.Kind;
import org.hlscosim.fixedpoint.loops.IntLoops;
import org.hlscosim.fixedpoint.loops.LongLoops;
import org.hlscosim.fixedpoint.loops.Rounding;

/** The step {@code sum = target(sum + a * b)} without a block for the products, where all three lie in lanes alike. */
final class ProductStep {
    private final BlockCast cast;
    private final FixedFormat target;
    private final BlockOverflow overflow;
    private final boolean onePass;
    private final Block floor = new Block();

    ProductStep(BlockCast cast) {
        this.cast = cast;
        target = cast.target();
        overflow = cast.overflow();
        onePass = cast.roundsByConstant() && (overflow.clamps() || overflow.modular());
    }

    /** Whether this is one of the commonest accumulators, which round by a constant bias and then wrap or saturate. */
    boolean takesOnePass() {
        return onePass;
    }

    /** Takes the step, unless the widths forbid that or its losses are counted. */
    boolean tryStep(Block a, Block b, int fractionBits, Block sum) {
        int shift = fractionBits - target.fractionBits();
        int laneBits = sum.kind == Kind.INT ? Integer.SIZE : Long.SIZE;
        int bits = BlockCast.quantizedBits(a.bits + b.bits, target.signedWidth(), shift);
        boolean alike = a.kind == sum.kind && b.kind == sum.kind && sum.kind != Kind.DIGITS;
        boolean productsFit = a.bits + b.bits <= laneBits && shift >= 0 && shift < laneBits - 1;
        boolean wraps = onePass && overflow.modular();
        boolean sumsFit = wraps ? target.signedWidth() <= laneBits : bits < laneBits;
        if (!alike || !productsFit || !sumsFit || cast.counts()) {
            return false;
        }
        if (wraps) {
            wrappingStep(sum, a, b, cast.rounding(shift), target.castMin(), target.castMax());
        } else if (onePass) {
            saturatingStep(sum, a, b, cast.rounding(shift));
        } else {
            if (overflow.readsFloor()) {
                floor.shape(sum.kind, bits, sum.size).assign(sum);
                // A range from 0 to all ones wraps nothing.
                wrappingStep(floor, a, b, Rounding.truncating(shift), 0, -1);
            }
            roundingStep(sum, a, b, cast.rounding(shift));
            sum.bits = bits;
            overflow.apply(sum, floor);
        }
        sum.bits = target.signedWidth();
        return true;
    }

    private static void wrappingStep(Block sum, Block a, Block b, Rounding rounding, long min, long max) {
        if (sum.kind == Kind.INT) {
            IntLoops.wrappingStep(sum.ints, a.ints, b.ints, rounding, (int) min, (int) max, sum.size);
        } else {
            LongLoops.wrappingStep(sum.planes[0], a.planes[0], b.planes[0], rounding, min, max, sum.size);
        }
    }

    private void saturatingStep(Block sum, Block a, Block b, Rounding rounding) {
        long min = target.castMin();
        long max = target.castMax();
        if (sum.kind == Kind.INT) {
            IntLoops.saturatingStep(sum.ints, a.ints, b.ints, rounding, (int) min, (int) max, sum.size);
        } else {
            LongLoops.saturatingStep(sum.planes[0], a.planes[0], b.planes[0], rounding, min, max, sum.size);
        }
    }

    private static void roundingStep(Block sum, Block a, Block b, Rounding rounding) {
        if (sum.kind == Kind.INT) {
            IntLoops.roundingStep(sum.ints, a.ints, b.ints, rounding, sum.size);
        } else {
            LongLoops.roundingStep(sum.planes[0], a.planes[0], b.planes[0], rounding, sum.size);
        }
    }
}
