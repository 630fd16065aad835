package org.hlscosim.fixedpoint;

import org.hlscosim.fixedpoint.Block.Kind;
import org.hlscosim.fixedpoint.Term.Pairing;

/** The exact operators on arrays. Each fills an array whose format holds every result, and returns it. */
final class Elementwise {
    private Elementwise() {}

    /** {@code a + sign * b}. */
    static <A extends ApArray<?, ?>> A combine(ApArray<?, ?> a, ApArray<?, ?> b, int sign, A out) {
        b.requireLength(a.length());
        out.reset(a.length());
        int fractionBits = out.format.fractionBits();
        Block spare = new Block();
        for (int block = 0; block < a.blockCount(); block++) {
            for (int part = 0; part < a.parts; part++) {
                Block sum = out.blocks[block][part];
                sum.add(a.blocks[block][part], fractionBits - a.format.fractionBits(), 1, spare);
                sum.add(b.blocks[block][part], fractionBits - b.format.fractionBits(), sign, spare);
                sum.carry();
            }
        }
        return out;
    }

    /** Negates the parts from {@code firstPart} on, and keeps any before it. */
    static <A extends ApArray<?, ?>> A negate(ApArray<?, ?> a, int firstPart, A out) {
        out.reset(a.length());
        Block spare = new Block();
        for (int block = 0; block < a.blockCount(); block++) {
            for (int part = 0; part < a.parts; part++) {
                out.blocks[block][part].add(a.blocks[block][part], 0, part < firstPart ? 1 : -1, spare);
                out.blocks[block][part].carry();
            }
        }
        return out;
    }

    static <A extends ApArray<?, ?>> A multiply(ApArray<?, ?> a, Operand b, A out) {
        out.reset(a.length());
        Pairing pairing = a.product(b.format()).pairing();
        Factors factors = new Factors();
        for (int block = 0; block < a.blockCount(); block++) {
            factors.load(Kind.holding(out.format.signedWidth()), a.blocks[block], b.block(block, a.blockSize(block)));
            for (int part = 0; part < a.parts; part++) {
                factors.addPart(out.blocks[block][part], pairing, part);
                out.blocks[block][part].carry();
            }
        }
        return out;
    }
}
