package org.hlscosim.fixedpoint;

import org.hlscosim.fixedpoint.BlockAccumulator.Workspace;
import org.jspecify.annotations.Nullable;

/** {@code c = a * b} for row-major matrices of m x k and k x n, none of them empty. {@code c} starts as zeros. */
record MatrixProduct(ApArray<?, ?> a, ApArray<?, ?> b, ApArray<?, ?> c, int m, int k, int n) {
    void run(@Nullable CastCounts counts) {
        Workspace workspace = new Workspace(c.format, counts);
        boolean fitLongs = a.format.width() <= Long.SIZE && b.format.width() <= Long.SIZE;
        if (fitLongs && term().sumsExactly(k, workspace.cast)) {
            new ExactProduct(this, workspace.cast).run();
        } else {
            new SteppedProduct(this, workspace).run();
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
