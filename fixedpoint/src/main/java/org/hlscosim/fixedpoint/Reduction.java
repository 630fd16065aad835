package org.hlscosim.fixedpoint;

import java.math.BigInteger;
import java.util.Arrays;
import org.hlscosim.fixedpoint.Block.Kind;
import org.hlscosim.fixedpoint.BlockAccumulator.Workspace;
import org.jspecify.annotations.Nullable;

/** Sums and dot products: one accumulator that takes a term for each element. */
final class Reduction {
    private Reduction() {}

    /** The parts of the final accumulator. */
    static Fixed[] of(ApArray<?, ?> a, Operand b, Term term, FixedFormat accumulator, @Nullable CastCounts counts) {
        Workspace workspace = new Workspace(accumulator, counts);
        return term.sumsExactly(a.length(), workspace.cast)
                ? inAnyOrder(a, b, term, accumulator)
                : inOrder(a, b, term, workspace);
    }

    private static Fixed[] inAnyOrder(ApArray<?, ?> a, Operand b, Term term, FixedFormat accumulator) {
        BigInteger[] totals = new BigInteger[a.parts];
        Arrays.fill(totals, BigInteger.ZERO);
        Factors factors = new Factors();
        Block terms = new Block();
        Block spare = new Block();
        for (int block = 0; block < a.blockCount(); block++) {
            int size = a.blockSize(block);
            factors.load(Kind.holding(term.bits()), a.blocks[block], b.block(block, size));
            for (int part = 0; part < a.parts; part++) {
                factors.addPart(terms.shape(term.bits(), size).clear(), term.pairing(), part);
                totals[part] = totals[part].add(terms.carry().total(spare));
            }
        }
        Fixed[] result = new Fixed[a.parts];
        for (int part = 0; part < a.parts; part++) {
            result[part] = accumulator.fromBits(ExactCast.cast(totals[part], term.fractionBits(), accumulator));
        }
        return result;
    }

    private static Fixed[] inOrder(ApArray<?, ?> a, Operand b, Term term, Workspace workspace) {
        FixedFormat accumulator = workspace.cast.target();
        Block[] sums = Block.row(a.parts);
        for (Block sum : sums) {
            sum.shape(1, 1).clear();
        }
        Factors factors = new Factors();
        Block terms = new Block();
        Block one = new Block().shape(term.bits(), 1);
        for (int block = 0; block < a.blockCount(); block++) {
            int size = a.blockSize(block);
            factors.load(Kind.holding(term.bits()), a.blocks[block], b.block(block, size));
            for (int part = 0; part < a.parts; part++) {
                factors.addPart(terms.shape(term.bits(), size).clear(), term.pairing(), part);
                terms.carry();
                for (int i = 0; i < size; i++) {
                    one.copyOne(0, terms, i);
                    workspace.cast.apply(one, term.fractionBits(), sums[part], sums[part]);
                }
            }
        }
        Fixed[] result = new Fixed[a.parts];
        for (int part = 0; part < a.parts; part++) {
            result[part] = new Block()
                    .shape(accumulator.signedWidth(), 1)
                    .assign(sums[part])
                    .get(0, accumulator);
        }
        return result;
    }
}
