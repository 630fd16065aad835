package org.hlscosim.fixedpoint;

import org.hlscosim.fixedpoint.BlockAccumulator.Workspace;
import org.jspecify.annotations.Nullable;

/** {@code c = a * b} for row-major matrices of m x k and k x n, none of them empty. {@code c} starts as zeros. */
record MatrixProduct(ApArray<?, ?> a, ApArray<?, ?> b, ApArray<?, ?> c, int m, int k, int n) {
    /** Shorter dot products spend most of their time starting. */
    private static final int LONG_DOT = 128;

    /** Below these, the lanes across a row of c, or across all of it, are too few for vector instructions. */
    private static final int MIN_COLUMNS = 8;

    private static final int MIN_RESULTS = 64;

    void run(@Nullable CastCounts counts) {
        Workspace workspace = new Workspace(c.format, counts);
        boolean exact = term().sumsExactly(k, workspace.cast);
        if (k >= LONG_DOT && ((exact && n < MIN_COLUMNS) || m * n < MIN_RESULTS)) {
            runAsDotProducts(counts);
        } else if (exact && a.format.width() <= Long.SIZE && b.format.width() <= Long.SIZE) {
            new ExactProduct(this, workspace.cast).run();
        } else {
            new SteppedProduct(this, workspace).run();
        }
    }

    private void runAsDotProducts(@Nullable CastCounts counts) {
        ApArray<?, ?> columns = b.transposed(k, n);
        for (int j = 0; j < n; j++) {
            ApArray<?, ?> column = columns.slice(j * k, (j + 1) * k);
            for (int i = 0; i < m; i++) {
                Fixed[] result = Reduction.of(a.slice(i * k, (i + 1) * k), column, c.format, counts);
                for (int part = 0; part < c.parts; part++) {
                    c.storage.set(i * n + j, part, result[part]);
                }
            }
        }
    }

    Term term() {
        return a.product(b.format);
    }

    static int divideUp(int dividend, int divisor) {
        return (dividend - 1) / divisor + 1;
    }

    /** The length of the fewest equal pieces, none longer than {@code limit}, that cover {@code total}. */
    static int evenPiece(int total, int limit) {
        return divideUp(total, divideUp(total, limit));
    }
}
