package org.hlscosim.kernels.vmac;

/** What is computed for each element, in the order of the {@code op} argument. */
enum Op {
    /** alpha A. */
    SCALAR_MULT,
    /** A conj(B). */
    INNER_PROD,
    /** A + B. */
    SUM
}
