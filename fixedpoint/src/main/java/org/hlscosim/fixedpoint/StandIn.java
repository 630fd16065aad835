package org.hlscosim.fixedpoint;

import static org.hlscosim.fixedpoint.Block.DIGIT_BITS;

import org.hlscosim.fixedpoint.Block.Kind;
import org.hlscosim.fixedpoint.loops.DigitLoops;
import org.hlscosim.fixedpoint.loops.LongLoops;

/**
 * Replaces values of any width by longs that a cast into a narrow format cannot tell from them, even with an addend of
 * that format. The dropped bits shrink to a guard and a sticky bit. The bits well above the format's range shrink to two,
 * which still say whether and on which side the value is far outside.
 */
final class StandIn {
    /** What is left of a long for a stand-in, once a sum and a comparison have their bits. */
    private static final int MAX_BITS = Long.SIZE - 3;

    /** The bits kept as they are above the format's own, and the bits that stand for all higher ones. */
    private static final int MARGIN = 2;

    private final FixedFormat target;
    private final Block digits = new Block();
    private final Block longs = new Block();

    StandIn(FixedFormat target) {
        this.target = target;
    }

    /** The bits that a cast drops from the stand-in, if it drops {@code shift} from the value. */
    static int shiftOf(int shift) {
        return Math.min(shift, BlockCast.GUARD_BITS);
    }

    /** Whether values of this width, of which the cast drops {@code shift} bits, have stand-ins. */
    boolean exists(int bits, int shift) {
        int left = Math.max(-shift, 0);
        return keptBits(shift) + MARGIN + left <= MAX_BITS
                || (bits - shift + BlockCast.GUARD_BITS <= MAX_BITS && keptBits(shift) <= MAX_BITS);
    }

    private int keptBits(int shift) {
        return target.signedWidth() + MARGIN + Math.max(shiftOf(shift), 0);
    }

    /** The stand-ins, in a block that lasts until the next call. {@code shift} is at most one above the values' bits. */
    Block of(Block values, int shift) {
        Block source = values.as(Kind.DIGITS, digits);
        int size = source.size;
        int lowest = shift - shiftOf(shift);
        int far = lowest + keptBits(shift);
        int position = Math.max((source.digits - 1) * DIGIT_BITS, lowest);
        long[] out = longs.scratch(size);
        longs.bits = source.bits - position;
        LongLoops.field(out, source.planes[source.digits - 1], position % DIGIT_BITS, 0, -1, size);
        while (position > lowest) {
            int taken = Math.min(DIGIT_BITS, position - lowest);
            makeRoom(taken, far - position);
            DigitLoops.shiftIn(out, taken, source.planes[position / DIGIT_BITS - 1], DIGIT_BITS - taken, size);
            longs.bits += taken;
            position -= taken;
        }
        makeRoom(Math.max(-shift, 0), far - position);
        for (int k = 0; k * DIGIT_BITS < lowest; k++) {
            DigitLoops.stick(out, source.planes[k], Block.ones(Math.min(DIGIT_BITS, lowest - k * DIGIT_BITS)), size);
        }
        longs.bits = Math.max(longs.bits, BlockCast.GUARD_BITS);
        return longs;
    }

    private void makeRoom(int moreBits, int farBit) {
        if (longs.bits + moreBits > MAX_BITS) {
            DigitLoops.clampAbove(longs.planes[0], Math.max(farBit, 0), longs.size);
            longs.bits = Math.max(farBit, 0) + MARGIN;
        }
    }
}
