package org.hlscosim.fixedpoint;

import org.hlscosim.fixedpoint.Block.Kind;
import org.hlscosim.fixedpoint.loops.DigitLoops;
import org.hlscosim.fixedpoint.loops.IntLoops;
import org.hlscosim.fixedpoint.loops.Limits;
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
    private Limits[] limits = {};

    BlockOverflow(FixedFormat target, @Nullable CastCounts counts) {
        this.target = target;
        this.counts = counts;
        this.mirrors = target.overflow() == Overflow.AP_WRAP_SM;
    }

    /** Whether keeping the low bits is all there is to do. */
    boolean modular() {
        return counts == null && !mirrors && endsByWrapping();
    }

    private boolean endsByWrapping() {
        return (mirrors || target.overflow() == Overflow.AP_WRAP) && target.saturationBits() == 0;
    }

    /** Whether taking the nearer limit is all there is to do. */
    boolean clamps() {
        return counts == null && saturates();
    }

    private boolean saturates() {
        return target.overflow() == Overflow.AP_SAT || target.overflow() == Overflow.AP_SAT_SYM;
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

    private Limits[] limits(int planes) {
        if (limits.length != planes) {
            limits = OverflowRule.of(target, planes);
        }
        return limits;
    }

    /** Works in place. Long lanes need a spare bit unless the cast is modular. */
    void apply(Block values, Block floor) {
        // A modular sum is only right in the bits that it claims, so it is wrapped even if those just fit.
        if (!possible(modular() ? values.bits + 1 : values.bits)) {
            return;
        }
        if (values.kind == Kind.INT) {
            applyToInts(values.ints, (readsFloor() ? floor : values).ints, values.bits, values.size);
        } else if (values.kind == Kind.LONG) {
            applyToLongs(values.planes[0], (readsFloor() ? floor : values).planes[0], values.size);
        } else if (!modular()) {
            applyToDigits(values, floor);
        }
        if (endsByWrapping() || values.kind == Kind.DIGITS) {
            values.wrap(target);
        }
        values.bits = target.signedWidth();
    }

    private void applyToInts(int[] values, int[] floor, int bits, int size) {
        int min = (int) target.castMin();
        int max = (int) target.castMax();
        if (counts != null) {
            counts.overflowed += IntLoops.countOutside(values, -1, min, max, size);
        }
        if (mirrors) {
            IntLoops.mirror(
                    values, mirrorBit(), floor, comparedBit(Integer.SIZE), mirrorInversion(), limits(1)[0], size);
        }
        if (saturates() && Math.max(bits, target.signedWidth()) < Integer.SIZE) {
            IntLoops.clamp(values, min, max, size);
        } else if (!endsByWrapping()) {
            IntLoops.replace(values, limits(1)[0], size);
        }
    }

    private void applyToLongs(long[] values, long[] floor, int size) {
        if (counts != null) {
            counts.overflowed += LongLoops.countOutside(values, -1, target.castMin(), target.castMax(), size);
        }
        if (mirrors) {
            LongLoops.mirror(values, mirrorBit(), floor, comparedBit(Long.SIZE), mirrorInversion(), limits(1)[0], size);
        }
        if (saturates()) {
            LongLoops.clamp(values, target.castMin(), target.castMax(), size);
        } else if (!endsByWrapping()) {
            LongLoops.replace(values, limits(1)[0], size);
        }
    }

    private void applyToDigits(Block values, Block floor) {
        int size = values.size;
        int top = values.digits - 1;
        long[][] planes = values.planes;
        Limits[] digits = limits(values.digits);
        long[] below = under.shape(Long.SIZE, size).clear().planes[0];
        long[] above = over.shape(Long.SIZE, size).clear().planes[0];
        for (int k = 0; k <= top; k++) {
            int shift = k == top ? Long.SIZE - 1 : Block.DIGIT_BITS;
            DigitLoops.borrow(below, above, planes[k], digits[k], shift, size);
        }
        if (counts != null) {
            counts.overflowed += LongLoops.total(below, 0, 1, size) + LongLoops.total(above, 0, 1, size);
        }
        if (mirrors) {
            int firstBit = comparedBit(top * Block.DIGIT_BITS + Long.SIZE);
            int first = Math.min(firstBit / Block.DIGIT_BITS, top);
            int second = Math.min(mirrorBit() / Block.DIGIT_BITS, top);
            DigitLoops.bitsDiffer(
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
                DigitLoops.flipOutside(planes[k], flip.planes[0], below, above, size);
            }
            DigitLoops.replaceOutside(planes[k], below, above, digits[k], size);
        }
    }

    /** The bit that {@code AP_WRAP_SM} compares with the sign or, without saturation bits, with the first lost bit. */
    private int mirrorBit() {
        return target.width() - Math.max(target.saturationBits(), 1);
    }

    private int comparedBit(int laneBits) {
        return readsFloor() ? target.width() : laneBits - 1;
    }

    private int mirrorInversion() {
        return target.saturationBits() > 1 ? -1 : 0;
    }
}
