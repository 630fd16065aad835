package org.hlscosim.fixedpoint;

import static org.hlscosim.fixedpoint.MatrixProduct.divideUp;
import static org.hlscosim.fixedpoint.MatrixProduct.evenPiece;

import java.util.Arrays;
import org.hlscosim.fixedpoint.Block.Kind;
import org.hlscosim.fixedpoint.loops.DoubleLoops;

/**
 * A matrix product whose result is the cast of the exact sums, which may therefore be taken in any order. They are
 * taken in doubles, with the operands cut into pieces so narrow that no sum passes 2^53.
 */
final class ExactProduct {
    private static final int EXACT_BITS = 53;
    /** Pieces leave room for at least 2^8 steps before a sum must leave its double. */
    private static final int MIN_RUN_BITS = 8;

    private static final int MAX_PIECES = 4;
    private static final int PANEL_ROWS = 128;
    private static final int PANEL_COLUMNS = 320;
    /** The rows of B that stay in the first-level cache together. */
    private static final int SLAB = 5 * DoubleLoops.STEPS;
    /** The columns of A that are converted together. */
    private static final int STRIP = 8 * SLAB;

    /** One operand, cut into pieces of which only the top one is signed. */
    private record Pieces(ApArray<?, ?> source, int count) {
        int bits() {
            return divideUp(source.format.signedWidth(), count);
        }

        int magnitudeBits() {
            return count == 1 ? bits() - 1 : bits();
        }

        void read(int part, int piece, int from, int length, Block stored, Block spare, double[] out) {
            FixedFormat format = source.format;
            if (count == 1 && format.signedWidth() <= Integer.SIZE) {
                source.storage.read(part, from, stored.shape(format.signedWidth(), length), 0, length);
                DoubleLoops.scale(out, 0, stored.ints, 1, length);
                return;
            }
            source.storage.read(part, from, stored.shape(Math.max(format.signedWidth(), Long.SIZE), length), 0, length);
            int shift = piece * bits();
            int kept = format.signed() ? bits() : Math.max(0, Math.min(bits(), format.width() - shift));
            long mask = piece == count - 1 && format.signed() ? -1 : Block.ones(kept);
            DoubleLoops.fromField(out, stored.as(Kind.LONG, spare).planes[0], shift, mask, length);
        }
    }

    private final MatrixProduct product;
    private final BlockCast cast;
    private final Term term;
    private final Pieces a;
    private final Pieces b;
    private final int sumBits;
    private final double[][] aRows;
    private final double[][] bRows;
    private final double[][] partial;
    private final Block[] sums;
    private final Block longs = new Block();
    private final Block spare = new Block();
    // The present panel of the result.
    private int firstRow;
    private int rows;
    private int firstColumn;
    private int columns;

    ExactProduct(MatrixProduct product, BlockCast cast) {
        this.product = product;
        this.cast = cast;
        term = product.term();
        sumBits = term.neededBits(product.k(), cast);
        Pieces[] cut = fewestPieces(product);
        a = cut[0];
        b = cut[1];
        sums = Block.row(evenPiece(product.m(), PANEL_ROWS));
        int width = evenPiece(product.n(), PANEL_COLUMNS);
        partial = new double[sums.length + sums.length % 2][width];
        aRows = new double[partial.length][Math.min(STRIP, product.k()) + DoubleLoops.STEPS];
        bRows = new double[Math.min(SLAB, product.k() + DoubleLoops.STEPS)][width];
    }

    private static Pieces[] fewestPieces(MatrixProduct product) {
        int room = EXACT_BITS - Math.min(MIN_RUN_BITS, Term.growth(product.k()));
        Pieces[] best = {new Pieces(product.a(), MAX_PIECES), new Pieces(product.b(), MAX_PIECES)};
        for (int ofA = 1; ofA <= MAX_PIECES; ofA++) {
            for (int ofB = 1; ofB <= MAX_PIECES && ofA * ofB < best[0].count * best[1].count; ofB++) {
                Pieces[] cut = {new Pieces(product.a(), ofA), new Pieces(product.b(), ofB)};
                best = cut[0].magnitudeBits() + cut[1].magnitudeBits() <= room ? cut : best;
            }
        }
        return best;
    }

    void run() {
        for (firstColumn = 0; firstColumn < product.n(); firstColumn += columns) {
            columns = Math.min(bRows[0].length, product.n() - firstColumn);
            for (firstRow = 0; firstRow < product.m(); firstRow += rows) {
                rows = Math.min(sums.length, product.m() - firstRow);
                for (int part = 0; part < product.c().parts; part++) {
                    panel(part);
                }
            }
        }
    }

    private void panel(int part) {
        for (int i = 0; i < rows; i++) {
            sums[i].shape(sumBits, columns).clear();
        }
        addProducts(part, 0, 1);
        if (product.c().parts == 2) {
            addProducts(1 - part, 1, term.pairing().crossSign(part));
        }
        for (int i = 0; i < rows; i++) {
            cast.store(sums[i].carry(), term.fractionBits(), spare);
            product.c().storage.write(part, (firstRow + i) * product.n() + firstColumn, spare, columns);
        }
    }

    private void addProducts(int aPart, int bPart, int sign) {
        int run = (int) Math.min(product.k(), 1L << (EXACT_BITS - a.magnitudeBits() - b.magnitudeBits()));
        for (int aPiece = 0; aPiece < a.count; aPiece++) {
            for (int bPiece = 0; bPiece < b.count; bPiece++) {
                for (int p = 0; p < product.k(); ) {
                    for (int stop = p + Math.min(run, product.k() - p); p < stop; ) {
                        int steps = Math.min(STRIP, stop - p);
                        readStrip(aPart, aPiece, p, steps);
                        for (int done = 0; done < steps; done += SLAB) {
                            addSlab(bPart, bPiece, p + done, done, Math.min(SLAB, steps - done));
                        }
                        p += steps;
                    }
                    drain(aPiece * a.bits() + bPiece * b.bits(), sign);
                }
            }
        }
    }

    /** A missing row or step gets factors of zero. */
    private void readStrip(int part, int piece, int p, int steps) {
        for (int i = 0; i < aRows.length; i++) {
            int present = i < rows ? steps : 0;
            a.read(part, piece, (firstRow + i) * product.k() + p, present, longs, spare, aRows[i]);
            Arrays.fill(aRows[i], present, steps + DoubleLoops.STEPS, 0);
        }
    }

    private void addSlab(int part, int piece, int p, int inStrip, int steps) {
        for (int step = 0; step < steps; step++) {
            b.read(part, piece, (p + step) * product.n() + firstColumn, columns, longs, spare, bRows[step]);
        }
        for (int i = 0; i < rows; i += 2) {
            for (int step = 0; step < steps; step += DoubleLoops.STEPS) {
                DoubleLoops.addProducts(partial, aRows, i, inStrip + step, bRows, step, columns);
            }
        }
    }

    private void drain(int shift, int sign) {
        for (int i = 0; i < rows; i++) {
            DoubleLoops.drain(longs.shape(EXACT_BITS + 2, columns).planes[0], partial[i], columns);
            sums[i].add(longs, shift, sign, spare);
        }
    }
}
