package org.hlscosim.kernels.vmac;

/** What a generated case computes, before it has a place in memory. */
record Workload(Op op, boolean reduce, int rows, int columns, boolean readsAlpha) {
    /** The rows of B that are used. */
    int rowsOfB() {
        return op == Op.SCALAR_MULT ? 0 : rows;
    }

    int rowsOfY() {
        return reduce ? 1 : rows;
    }
}
