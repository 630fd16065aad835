package org.hlscosim.fixedpoint;

import org.hlscosim.fixedpoint.Block.Kind;
import org.hlscosim.fixedpoint.loops.IntLoops;
import org.hlscosim.fixedpoint.loops.LongLoops;
import org.jspecify.annotations.Nullable;

/** The second half of a {@link BlockCast}: brings quantized values into the format's range. */
final class BlockOverflow {
    private final FixedFormat target;
    private final @Nullable CastCounts counts;
    private final boolean mirrors;
    private final Block under = new Block();
    private final Block over = new Block();
    private final Block flip = new Block();
    private @Nullable OverflowRule rule;

    BlockOverflow(FixedFormat target, @Nullable CastCounts counts) {
        this.target = target;
        this.counts = counts;
        this.mirrors = target.overflow() == Overflow.AP_WRAP_SM;
    }

    /** Whether keeping the low bits is all there is to do. */
    boolean modular() {
        return counts == null && target.overflow() == Overflow.AP_WRAP && target.saturationBits() == 0;
    }

    /** Whether taking the nearer limit is all there is to do. */
    private boolean clamps() {
        return counts == null && (target.overflow() == Overflow.AP_SAT || target.overflow() == Overflow.AP_SAT_SYM);
    }

    /** Whether that is so, and lanes that hold values of this width have the bit to spare for it. */
    boolean clampsIn(int laneBits, int bits) {
        return clamps() && Math.max(bits, target.signedWidth()) < laneBits;
    }

    /** Whether the result depends on the value before rounding. */
    boolean readsFloor() {
        return mirrors && target.saturationBits() == 0;
    }

    /** Whether a signed value of this width can be out of range. */
    boolean possible(int bits) {
        return !target.signed() || bits > target.width() - (target.symmetric() ? 1 : 0);
    }

    OverflowRule rule(int digits) {
        if (rule == null || rule.min.length != digits) {
            rule = new OverflowRule(target, digits);
        }
        return rule;
    }

    /** Works in place. Long lanes need a spare bit unless the cast is modular. */
    void apply(Block values, Block floor) {
        // A modular sum is only right in the bits that it claims, so it is wrapped even if those just fit.
        if (!possible(modular() ? values.bits + 1 : values.bits)) {
            return;
        }
        if (modular()) {
            values.wrap(target);
        } else if (clamps() && values.kind == Kind.LONG) {
            LongLoops.clamp(values.planes[0], rule(1).min[0], rule(1).max[0], values.size);
        } else if (values.kind == Kind.INT && clampsIn(Integer.SIZE, values.bits)) {
            IntLoops.clamp(values.ints, (int) rule(1).min[0], (int) rule(1).max[0], values.size);
        } else {
            if (values.kind == Kind.INT) {
                replaceInts(values, floor);
            } else {
                replacePlanes(values, floor);
            }
            values.wrap(target);
        }
        values.bits = target.signedWidth();
    }

    private void replaceInts(Block values, Block floor) {
        int size = values.size;
        OverflowRule lane = rule(1);
        int kept = (int) lane.kept[0];
        int[] outside = over.shape(Integer.SIZE, size).ints;
        IntLoops.outside(outside, values.ints, (int) lane.min[0], (int) lane.max[0], size);
        if (mirrors) {
            int[] flips = flip.shape(Integer.SIZE, size).ints;
            int[] first = readsFloor() ? floor.ints : values.ints;
            int firstBit = readsFloor() ? target.width() : Integer.SIZE - 1;
            IntLoops.bitsDiffer(flips, first, firstBit, values.ints, mirrorBit(), mirrorInversion(), size);
            IntLoops.flipOutside(values.ints, flips, outside, kept, size);
        }
        int[] toBelow = flip.shape(Integer.SIZE, size).ints;
        IntLoops.field(toBelow, values.ints, Integer.SIZE - 1, 0, (int) (lane.below[0] ^ lane.above[0]), size);
        IntLoops.replaceOutside(values.ints, outside, ~kept, (int) lane.above[0], toBelow, size);
    }

    private void replacePlanes(Block values, Block floor) {
        int size = values.size;
        int top = values.digits - 1;
        long[][] planes = values.planes;
        OverflowRule digits = rule(values.digits);
        long[] below = under.shape(Long.SIZE, size).clear().planes[0];
        long[] above = over.shape(Long.SIZE, size).clear().planes[0];
        for (int k = 0; k <= top; k++) {
            int shift = k == top ? Long.SIZE - 1 : Block.DIGIT_BITS;
            LongLoops.borrow(below, above, planes[k], digits.min[k], digits.max[k], shift, size);
        }
        if (counts != null) {
            counts.overflowed += LongLoops.countNonZero(below, -1, size) + LongLoops.countNonZero(above, -1, size);
        }
        if (mirrors) {
            int firstBit = readsFloor() ? target.width() : top * Block.DIGIT_BITS + Long.SIZE - 1;
            int first = Math.min(firstBit / Block.DIGIT_BITS, top);
            int second = Math.min(mirrorBit() / Block.DIGIT_BITS, top);
            LongLoops.bitsDiffer(
                    flip.scratch(size),
                    (readsFloor() ? floor : values).planes[first],
                    firstBit - first * Block.DIGIT_BITS,
                    planes[second],
                    mirrorBit() - second * Block.DIGIT_BITS,
                    mirrorInversion(),
                    size);
        }
        for (int k = 0; k <= top; k++) {
            if (mirrors) {
                LongLoops.flipOutside(planes[k], flip.planes[0], below, above, size);
            }
            LongLoops.replaceOutside(planes[k], below, above, digits.kept[k], digits.below[k], digits.above[k], size);
        }
    }

    /** The bit that {@code AP_WRAP_SM} compares with the sign or, without saturation bits, with the first lost bit. */
    private int mirrorBit() {
        return target.width() - Math.max(target.saturationBits(), 1);
    }

    private int mirrorInversion() {
        return target.saturationBits() > 1 ? -1 : 0;
    }
}
