package org.hlscosim.fixedpoint;

import org.hlscosim.fixedpoint.Block.Kind;
import org.hlscosim.fixedpoint.loops.DigitLoops;
import org.hlscosim.fixedpoint.loops.IntLoops;
import org.hlscosim.fixedpoint.loops.LongLoops;
import org.hlscosim.fixedpoint.loops.Rounding;
import org.jspecify.annotations.Nullable;

/** Casts blocks into one format, in the narrowest lanes that their widths allow. One thread at a time may use it. */
final class BlockCast {
    /** A guard bit and a sticky bit round like any number of dropped bits. */
    static final int GUARD_BITS = 2;

    private final FixedFormat target;
    private final @Nullable CastCounts counts;
    private final BlockOverflow overflow;
    private final StandIn standIn;
    private final Block spare = new Block();
    private final Block spareAddend = new Block();
    private final Block work = new Block();
    private final Block floor = new Block();
    private final Rounding guarded;
    private Rounding rounding = Rounding.truncating(0);

    BlockCast(FixedFormat target, @Nullable CastCounts counts) {
        this.target = target;
        this.counts = counts;
        this.overflow = new BlockOverflow(target, counts);
        this.standIn = new StandIn(target);
        this.guarded = reduce(target.rounding(), GUARD_BITS);
    }

    FixedFormat target() {
        return target;
    }

    /** Whether this is the cast that the constructor would make. */
    boolean serves(FixedFormat format, @Nullable CastCounts wanted) {
        return counts == wanted && target.equals(format);
    }

    BlockOverflow overflow() {
        return overflow;
    }

    boolean counts() {
        return counts != null;
    }

    /** Whether rounding depends on neither the sign nor the last kept bit. */
    boolean roundsByConstant() {
        return guarded.change() == 0;
    }

    /** Whether bits above the target's width cannot matter. */
    boolean modular() {
        return overflow.modular();
    }

    /** Casts into a block of an array, which has the narrowest shape for the format. {@code out} may be the source. */
    void store(Block source, int fractionBits, Block out) {
        int bits = target.signedWidth();
        int shift = shift(source, fractionBits);
        if (takesStandIns(source, shift)) {
            store(standIn.of(source, shift), target.fractionBits() + StandIn.shiftOf(shift), out);
            return;
        }
        Kind kind = lanes(source.bits, 0, shift);
        if (kind == Kind.holding(bits) && kind != Kind.DIGITS) {
            apply(source, fractionBits, null, out);
            out.bits = bits;
        } else {
            Block result = cast(kind, source, shift, null, work);
            out.shape(bits, result.size).assign(result);
        }
    }

    /** {@code out = target(addend + source)}, for an addend in the target's units. {@code out} may be either. */
    void apply(Block source, int fractionBits, @Nullable Block addend, Block out) {
        int shift = shift(source, fractionBits);
        if (takesStandIns(source, shift)) {
            apply(standIn.of(source, shift), target.fractionBits() + StandIn.shiftOf(shift), addend, out);
            return;
        }
        Kind kind = lanes(source.bits, addend == null ? 0 : addend.bits, shift);
        if (kind == Kind.DIGITS) {
            Block result = cast(kind, source, shift, addend, work);
            out.shape(result.bits, result.size).assign(result);
        } else {
            cast(kind, source, shift, addend, out);
        }
    }

    private boolean takesStandIns(Block source, int shift) {
        return source.bits > Long.SIZE && standIn.exists(source.bits, shift);
    }

    /** Past these limits a value only falls further below a quarter, or further outside the range. */
    int shift(Block source, int fractionBits) {
        return Math.max(-target.width() - 2, Math.min(fractionBits - target.fractionBits(), source.bits + 1));
    }

    /** A signed width that holds a value once it is rounded and the addend, if there is one, is added. */
    static int quantizedBits(int sourceBits, int addendBits, int shift) {
        return shift <= 0 && addendBits == 0
                ? sourceBits - shift
                : Math.max(Math.max(sourceBits - shift, addendBits), 1) + 1;
    }

    private Kind lanes(int sourceBits, int addendBits, int shift) {
        int quantized = quantizedBits(sourceBits, addendBits, shift);
        boolean lowBitsSuffice = modular() && (shift <= 0 || addendBits == 0 || guarded.decider() != Rounding.BY_SIGN);
        int result = lowBitsSuffice ? target.signedWidth() : Math.max(quantized, target.signedWidth());
        int needed = Math.max(Math.max(sourceBits, result), Math.abs(shift) + 1);
        if (needed <= Integer.SIZE) {
            return Kind.INT;
        }
        boolean compares = !modular() && overflow.possible(quantized);
        return needed > Long.SIZE || (compares && result == Long.SIZE) ? Kind.DIGITS : Kind.LONG;
    }

    private Block cast(Kind kind, Block source, int shift, @Nullable Block addend, Block out) {
        int bits = quantizedBits(source.bits, addend == null ? 0 : addend.bits, shift);
        if (kind == Kind.INT && addend == null && shift >= 0 && overflow.clampsIn(Integer.SIZE, bits)) {
            int[] values = source.as(kind, spare).ints;
            out.shape(target.signedWidth(), source.size);
            IntLoops.roundAndClamp(
                    out.ints, values, rounding(shift), (int) target.castMin(), (int) target.castMax(), out.size);
            return out;
        }
        if (kind == Kind.DIGITS) {
            quantizeDigits(source, shift, addend, out.shape(kind, Math.max(bits, target.width() + 1), source.size));
        } else {
            Block value = source.as(kind, spare);
            Block base = addend == null ? null : addend.as(kind, spareAddend);
            int right = Math.max(shift, 0);
            if (counts != null && right > 0) {
                long dropped = rounding(right).droppedMask();
                counts.rounded += kind == Kind.INT
                        ? IntLoops.countOutside(value.ints, (int) dropped, 0, 0, value.size)
                        : LongLoops.countOutside(value.planes[0], dropped, 0, 0, value.size);
            }
            if (overflow.readsFloor()) {
                round(value, base, right - shift, Rounding.truncating(right), floor);
            }
            round(value, base, right - shift, rounding(right), out);
        }
        out.bits = bits;
        overflow.apply(out, floor);
        return out;
    }

    private static void round(Block value, @Nullable Block addend, int left, Rounding rounding, Block out) {
        Block base = addend == null ? value : addend;
        int factor = addend == null ? 0 : -1;
        boolean byBias = addend == null && left == 0 && rounding.change() == 0;
        out.shape(value.kind, value.bits, value.size);
        if (byBias && rounding.shift() == 0) {
            out.assign(value);
        } else if (byBias && value.kind == Kind.LONG && Math.max(value.bits, rounding.shift() + 1) < Long.SIZE) {
            LongLoops.roundByBias(out.planes[0], value.planes[0], rounding, out.size);
        } else if (value.kind == Kind.INT) {
            IntLoops.round(out.ints, value.ints, base.ints, factor, left, rounding, out.size);
        } else {
            LongLoops.round(out.planes[0], value.planes[0], base.planes[0], factor, left, rounding, out.size);
        }
    }

    private void quantizeDigits(Block source, int shift, @Nullable Block addend, Block out) {
        Block value = source.as(Kind.DIGITS, Math.max(source.bits, shift + 1), spare);
        out.clear().add(value, -shift, 1, spare);
        if (addend != null) {
            out.add(addend, 0, 1, spareAddend);
        }
        out.carry();
        if (overflow.readsFloor()) {
            floor.shape(Kind.DIGITS, out.bits, out.size).assign(out);
        }
        boolean truncates = guarded.bias() == 0 && guarded.change() == 0;
        if (shift > 0 && (!truncates || counts != null)) {
            long[] deciding = out.planes[guarded.decider() == Rounding.BY_SIGN ? out.digits - 1 : 0];
            DigitLoops.roundDigits(out.planes[0], deciding, droppedBits(value, shift), guarded, out.size);
            out.carry();
        }
    }

    private long[] droppedBits(Block value, int shift) {
        int size = value.size;
        int guardDigit = (shift - 1) / Block.DIGIT_BITS;
        int guardBit = (shift - 1) % Block.DIGIT_BITS;
        long[] dropped = spareAddend.scratch(size);
        LongLoops.field(dropped, value.planes[guardDigit], 0, 0, Block.ones(guardBit), size);
        for (int k = 0; k < guardDigit; k++) {
            LongLoops.addField(dropped, value.planes[k], 0, -1, 1, size);
        }
        DigitLoops.guardAndSticky(dropped, value.planes[guardDigit], guardBit, size);
        if (counts != null) {
            counts.rounded += LongLoops.countOutside(dropped, -1, 0, 0, size);
        }
        return dropped;
    }

    Rounding rounding(int shift) {
        if (rounding.shift() != shift) {
            rounding = shift == 0 ? Rounding.truncating(0) : reduce(target.rounding(), shift);
        }
        return rounding;
    }

    private static Rounding reduce(Quantization mode, int shift) {
        long bias = mode.bias(shift, false, false);
        long bySign = mode.bias(shift, true, false) - bias;
        return bySign != 0
                ? new Rounding(shift, Block.ones(shift), bias, Rounding.BY_SIGN, bySign)
                : new Rounding(
                        shift, Block.ones(shift), bias, Rounding.BY_PARITY, mode.bias(shift, false, true) - bias);
    }
}
