package org.hlscosim.fixedpoint;

import org.hlscosim.fixedpoint.Block.Kind;
import org.jspecify.annotations.Nullable;

/**
 * One block of real or complex accumulators. While the formats prove that no step can change a bit, terms are summed
 * exactly and cast together; otherwise each is cast as it comes.
 */
final class BlockAccumulator {
    /** Fewer spare bits than this would have long lanes settle too often. */
    private static final int MIN_HEADROOM = 6;

    /** What the accumulators of one row or tile share. */
    static final class Workspace {
        final BlockCast cast;
        private final Factors factors = new Factors();
        private final Block spare = new Block();
        private final TermSum single = new TermSum();

        Workspace(FixedFormat format, @Nullable CastCounts counts) {
            cast = new BlockCast(format, counts);
        }
    }

    private final Workspace shared;
    private final Block[] values;
    private final TermSum[] pending;
    private int size;
    private boolean zero;
    private @Nullable Term term;
    /** Whether every term since the reset was like {@link #term}. */
    private boolean uniform;

    private long steps;
    private int pendingTerms;
    private int pendingLimit;
    private Kind pendingKind = Kind.INT;

    BlockAccumulator(Workspace shared, int parts) {
        this.shared = shared;
        this.values = Block.row(parts);
        this.pending = new TermSum[parts];
        for (int part = 0; part < parts; part++) {
            pending[part] = new TermSum();
        }
    }

    void reset(int newSize) {
        size = newSize;
        zero = true;
        uniform = true;
        steps = 0;
        pendingTerms = 0;
    }

    void add(Term next, Block[] a, Block[] b) {
        if (steps > 0 && (term == null || !next.sameAs(term))) {
            settle();
            uniform = false;
        }
        term = next;
        steps++;
        if (next.sumsExactly(steps, shared.cast) && (uniform || shared.cast.modular())) {
            defer(next, a, b);
        } else {
            settle();
            step(next, a, b);
        }
    }

    /** One part of the accumulators, in a block that is only to be read. */
    Block value(int part) {
        settle();
        return zero ? values[part].shape(1, size).clear() : values[part];
    }

    private void defer(Term next, Block[] a, Block[] b) {
        if (pendingTerms == 0) {
            start(next, a[0].bits + b[0].bits);
        }
        shared.factors.load(pendingKind, a, b);
        for (int part = 0; part < values.length; part++) {
            pending[part].add(shared.factors, next.pairing(), part);
        }
        if (++pendingTerms == pendingLimit) {
            settle();
        }
    }

    private void start(Term next, int operandBits) {
        int bits = next.neededBits(TermSum.MAX_TERMS, shared.cast);
        pendingLimit = TermSum.MAX_TERMS;
        pendingKind = Kind.holding(bits);
        if (next.bits() <= Integer.SIZE || operandBits <= Integer.SIZE) {
            pendingKind = Kind.INT;
        } else if (bits > Long.SIZE && next.bits() + MIN_HEADROOM <= Long.SIZE) {
            pendingKind = Kind.LONG;
            pendingLimit = 1 << (Long.SIZE - next.bits());
        }
        for (TermSum sum : pending) {
            sum.start(pendingKind, bits, size);
        }
    }

    private void settle() {
        if (pendingTerms == 0 || term == null) {
            return;
        }
        int bits = term.neededBits(pendingTerms, shared.cast);
        for (int part = 0; part < values.length; part++) {
            castSum(pending[part].finish(bits, shared.spare), term, part);
        }
        pendingTerms = 0;
        zero = false;
    }

    private void step(Term next, Block[] a, Block[] b) {
        if (!zero && values.length == 1 && shared.cast.trySaturatingStep(a[0], b[0], next.fractionBits(), values[0])) {
            return;
        }
        Kind kind = Kind.holding(next.bits());
        shared.factors.load(kind, a, b);
        for (int part = 0; part < values.length; part++) {
            shared.single.start(kind, next.bits(), size);
            shared.single.add(shared.factors, next.pairing(), part);
            castSum(shared.single.finish(next.bits(), shared.spare), next, part);
        }
        zero = false;
    }

    private void castSum(Block sum, Term summed, int part) {
        shared.cast.apply(sum, summed.fractionBits(), zero ? null : values[part], values[part]);
    }
}
