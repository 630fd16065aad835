package org.hlscosim.fixedpoint;

import org.hlscosim.fixedpoint.Block.Kind;
import org.hlscosim.fixedpoint.loops.IntLoops;
import org.hlscosim.fixedpoint.loops.LongLoops;
import org.jspecify.annotations.Nullable;

/** One part of a sum or a dot product: a single accumulator that takes a term for each element. */
final class Reduction {
    private final Term term;
    private final FixedFormat format;
    private final @Nullable CastCounts counts;
    private final BlockCast cast;
    private final StandIn standIn;
    private final boolean anyOrder;
    private final Block spare = new Block();
    private final Block steps = new Block();

    /** The exact sum if the terms go in any order, else the accumulator. */
    private WideInt sum = WideInt.ZERO;

    private Reduction(Term term, int count, FixedFormat format, @Nullable CastCounts counts) {
        this.term = term;
        this.format = format;
        this.counts = counts;
        this.cast = new BlockCast(format, counts);
        this.standIn = new StandIn(format);
        this.anyOrder = term.sumsExactly(count, cast);
    }

    /** The parts of the final accumulator, whose terms are {@code a * b}, or {@code a} if there is no b. */
    static Fixed[] of(
            ApArray<?, ?> a, @Nullable ApArray<?, ?> b, FixedFormat accumulator, @Nullable CastCounts counts) {
        Term term = b == null ? Term.of(a.format) : a.product(b.format);
        Factors factors = new Factors();
        Block products = new Block();
        Fixed[] result = new Fixed[a.parts];
        for (int part = 0; part < a.parts; part++) {
            Reduction reduction = new Reduction(term, a.length(), accumulator, counts);
            for (int block = 0; block < a.storage.blockCount(); block++) {
                Block terms = a.storage.block(block)[part];
                if (b != null) {
                    factors.load(Kind.holding(term.bits()), a.storage.block(block), b.storage.block(block));
                    factors.addPart(products.shape(term.bits(), terms.size).clear(), term.pairing(), part);
                    terms = products.carry();
                }
                reduction.add(terms);
            }
            result[part] = reduction.result();
        }
        return result;
    }

    private void add(Block terms) {
        int shift = cast.shift(terms, term.fractionBits());
        if (anyOrder) {
            sum = sum.add(total(terms));
        } else if (Math.max(terms.bits - Math.min(shift, 0), format.signedWidth() + Math.max(shift, 0)) < Long.SIZE) {
            stepInLongs(terms.as(Kind.LONG, spare), shift);
        } else if (standIn.exists(terms.bits, shift)) {
            stepInLongs(standIn.of(terms, shift), StandIn.shiftOf(shift));
        } else {
            stepAtAnyWidth(terms, shift);
        }
    }

    private static WideInt total(Block terms) {
        if (terms.kind == Kind.INT) {
            return WideInt.of(IntLoops.total(terms.ints, terms.size));
        }
        if (terms.kind == Kind.LONG && terms.bits + Term.growth(terms.size) > Long.SIZE) {
            WideInt high = WideInt.of(LongLoops.total(terms.planes[0], Integer.SIZE, -1, terms.size));
            long low = LongLoops.total(terms.planes[0], 0, Block.ones(Integer.SIZE), terms.size);
            return high.shiftLeft(Integer.SIZE).add(WideInt.of(low));
        }
        WideInt total = WideInt.ZERO;
        for (int k = terms.digits - 1; k >= 0; k--) {
            total = total.shiftLeft(Block.DIGIT_BITS)
                    .add(WideInt.of(LongLoops.total(terms.planes[k], 0, -1, terms.size)));
        }
        return total;
    }

    private void stepInLongs(Block terms, int shift) {
        int termShift = Math.max(-shift, 0);
        int sumShift = Math.max(shift, 0);
        int fractionBits = format.fractionBits() + sumShift;
        long[] longs = terms.planes[0];
        long[] exact = steps.scratch(terms.size);
        long value = sum.low();
        for (int i = 0; i < terms.size; i++) {
            exact[i] = (value << sumShift) + (longs[i] << termShift);
            value = format.longCast().apply(exact[i], fractionBits, null, format);
        }
        sum = WideInt.of(value);
        if (counts != null) {
            // Casting the steps again, all at once, counts what they lost.
            steps.bits = Math.max(terms.bits + termShift, format.signedWidth() + sumShift) + 1;
            cast.apply(steps, fractionBits, null, steps);
        }
    }

    private void stepAtAnyWidth(Block terms, int shift) {
        int fractionBits = format.fractionBits() + Math.max(shift, 0);
        for (int i = 0; i < terms.size; i++) {
            WideInt exact = sum.shiftLeft(Math.max(shift, 0))
                    .add(BlockElements.exact(terms, i).shiftLeft(Math.max(-shift, 0)));
            sum = ExactCast.cast(exact, fractionBits, format);
            if (counts != null) {
                counts.rounded += ExactCast.rounds(exact, fractionBits, format) ? 1 : 0;
                counts.overflowed += ExactCast.overflows(exact, fractionBits, format) ? 1 : 0;
            }
        }
    }

    private Fixed result() {
        return anyOrder ? format.cast(sum, term.fractionBits()) : format.holding(sum);
    }
}
