package org.hlscosim.fixedpoint;

import org.hlscosim.fixedpoint.Block.Kind;
import org.hlscosim.fixedpoint.loops.PackedInts;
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
        final ProductStep productStep;
        private final Factors factors = new Factors();
        private final Block spare = new Block();

        Workspace(FixedFormat format, @Nullable CastCounts counts) {
            cast = new BlockCast(format, counts);
            productStep = new ProductStep(cast);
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
        if (!defers(next)) {
            step(next, a, b);
            return;
        }
        defer(next);
        shared.factors.load(pendingKind, a, b);
        for (int part = 0; part < values.length; part++) {
            pending[part].add(shared.factors, next.pairing(), part);
        }
    }

    /** Adds the products of complex values that have both parts in one int, if they can be summed as they are. */
    boolean tryAddJoined(Term next, PackedInts a, PackedInts b) {
        if (!defers(next)) {
            return false;
        }
        defer(next);
        for (int part = 0; part < values.length; part++) {
            pending[part].addJoined(a, b, next.pairing(), part);
        }
        return true;
    }

    /** One part of the accumulators, in a block that is only to be read. */
    Block value(int part) {
        settle();
        return zero ? values[part].shape(1, size).clear() : values[part];
    }

    private boolean continues(Term next) {
        return steps == 0 || (term != null && next.sameAs(term));
    }

    private boolean defers(Term next) {
        return next.sumsExactly(steps + 1, shared.cast) && (shared.cast.modular() || (uniform && continues(next)));
    }

    private void count(Term next, boolean settleFirst) {
        boolean continues = continues(next);
        if (settleFirst || !continues) {
            settle();
        }
        uniform &= continues;
        term = next;
        steps++;
    }

    /** Makes room for one more pending term. */
    private void defer(Term next) {
        count(next, pendingTerms == pendingLimit);
        if (pendingTerms++ == 0) {
            start(next);
        }
    }

    private void start(Term next) {
        int bits = next.neededBits(TermSum.MAX_TERMS, shared.cast);
        pendingLimit = TermSum.MAX_TERMS;
        pendingKind = Kind.holding(bits);
        if (next.fitsInts()) {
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
        count(next, true);
        if (!zero && values.length == 1 && shared.productStep.tryStep(a[0], b[0], next.fractionBits(), values[0])) {
            return;
        }
        Kind kind = Kind.holding(next.bits());
        shared.factors.load(kind, a, b);
        for (int part = 0; part < values.length; part++) {
            shared.factors.addPart(shared.spare.shape(next.bits(), size).clear(), next.pairing(), part);
            castSum(shared.spare.carry(), next, part);
        }
        zero = false;
    }

    private void castSum(Block sum, Term summed, int part) {
        shared.cast.apply(sum, summed.fractionBits(), zero ? null : values[part], values[part]);
    }
}
