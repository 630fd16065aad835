package org.hlscosim.fixedpoint;

import java.math.BigInteger;
import org.hlscosim.fixedpoint.Block.Kind;
import org.jspecify.annotations.Nullable;

/** One part of a sum or a dot product: a single accumulator that takes a term for each element. */
final class Reduction {
    private final Term term;
    private final FixedFormat format;
    private final BlockCast cast;
    private final boolean anyOrder;
    private final Block value = new Block();
    private final Block spare = new Block();
    private BigInteger exactSum = BigInteger.ZERO;

    private Reduction(Term term, int count, FixedFormat format, @Nullable CastCounts counts) {
        this.term = term;
        this.format = format;
        this.cast = new BlockCast(format, counts);
        this.anyOrder = term.sumsExactly(count, cast);
        value.shape(format.signedWidth(), 1);
    }

    /** The parts of the final accumulator. */
    static Fixed[] of(ApArray<?, ?> a, Operand b, Term term, FixedFormat accumulator, @Nullable CastCounts counts) {
        Factors factors = new Factors();
        Block terms = new Block();
        Fixed[] result = new Fixed[a.parts];
        for (int part = 0; part < a.parts; part++) {
            Reduction sum = new Reduction(term, a.length(), accumulator, counts);
            for (int block = 0; block < a.storage.blockCount(); block++) {
                int size = a.storage.blockSize(block);
                factors.load(Kind.holding(term.bits()), a.storage.block(block), b.block(block, size));
                factors.addPart(terms.shape(term.bits(), size).clear(), term.pairing(), part);
                sum.add(terms.carry());
            }
            result[part] = sum.result();
        }
        return result;
    }

    private void add(Block terms) {
        int fractionBits = Math.max(term.fractionBits(), format.fractionBits());
        int termShift = fractionBits - term.fractionBits();
        int sumShift = fractionBits - format.fractionBits();
        if (anyOrder) {
            exactSum = exactSum.add(terms.total(spare));
        } else if (Math.max(term.bits() + termShift, format.signedWidth() + sumShift) < Long.SIZE && !cast.counts()) {
            long[] longs = terms.as(Kind.LONG, spare).planes[0];
            long sum = value.low(0);
            for (int i = 0; i < terms.size; i++) {
                sum = format.longCast().apply((sum << sumShift) + (longs[i] << termShift), fractionBits, null, format);
            }
            value.set(0, sum, 0);
        } else {
            spare.shape(term.bits(), 1);
            for (int i = 0; i < terms.size; i++) {
                spare.copyOne(0, terms, i);
                cast.apply(spare, term.fractionBits(), value, value);
            }
        }
    }

    private Fixed result() {
        return anyOrder ? format.fromBits(ExactCast.cast(exactSum, term.fractionBits(), format)) : value.get(0, format);
    }
}
