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
        for (int block = 0; block < a.storage.blockCount(); block++) {
            for (int part = 0; part < a.parts; part++) {
                Block sum = out.storage.block(block)[part];
                sum.add(a.storage.block(block)[part], fractionBits - a.format.fractionBits(), 1, spare);
                sum.add(b.storage.block(block)[part], fractionBits - b.format.fractionBits(), sign, spare);
                sum.carry();
            }
        }
        return out;
    }

    /** Negates the parts from {@code firstPart} on, and keeps any before it. */
    static <A extends ApArray<?, ?>> A negate(ApArray<?, ?> a, int firstPart, A out) {
        out.reset(a.length());
        Block spare = new Block();
        for (int block = 0; block < a.storage.blockCount(); block++) {
            for (int part = 0; part < a.parts; part++) {
                out.storage.block(block)[part].add(a.storage.block(block)[part], 0, part < firstPart ? 1 : -1, spare);
                out.storage.block(block)[part].carry();
            }
        }
        return out;
    }

    static <A extends ApArray<?, ?>> A multiply(ApArray<?, ?> a, Operand b, A out) {
        out.reset(a.length());
        Pairing pairing = a.product(b.format()).pairing();
        Factors factors = new Factors();
        for (int block = 0; block < a.storage.blockCount(); block++) {
            factors.load(
                    Kind.holding(out.format.signedWidth()),
                    a.storage.block(block),
                    b.block(block, a.storage.blockSize(block)));
            for (int part = 0; part < a.parts; part++) {
                factors.addPart(out.storage.block(block)[part], pairing, part);
                out.storage.block(block)[part].carry();
            }
        }
        return out;
    }
}
