package org.hlscosim.fixedpoint;

import org.hlscosim.fixedpoint.Block.Kind;
import org.hlscosim.fixedpoint.Term.Pairing;
import org.hlscosim.fixedpoint.loops.IntLoops;

/** One block of each operand of a product, in the lanes where it is computed. */
final class Factors {
    private final Block[] spares = Block.row(4);
    private final Block[] a = new Block[2];
    private final Block[] b = new Block[2];

    void load(Kind kind, Block[] left, Block[] right) {
        for (int part = 0; part < left.length; part++) {
            a[part] = left[part].as(kind, spares[part]);
        }
        for (int part = 0; part < right.length; part++) {
            b[part] = right == left ? a[part] : right[part].as(kind, spares[2 + part]);
        }
    }

    /** Adds one part of the products to a block of the same kind. */
    void addPart(Block sum, Pairing pairing, int part) {
        sum.addProduct(a[part], b[0], 1);
        if (pairing != Pairing.SCALED) {
            sum.addProduct(a[1 - part], b[1], pairing.crossSign(part));
        }
    }

    /** Adds one part of the products to a carry-save sum of ints. */
    void addPart(Block low, int[] high, Pairing pairing, int part) {
        if (pairing == Pairing.SCALED) {
            IntLoops.carrySave(low.ints, high, a[part].ints, b[0].ints, low.size);
        } else {
            int[] other = a[1 - part].ints;
            IntLoops.carrySavePair(
                    low.ints, high, a[part].ints, b[0].ints, other, b[1].ints, -pairing.crossSign(part), low.size);
        }
    }
}
