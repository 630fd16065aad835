package org.hlscosim.kernels.matmul;

/**
 * The arithmetic of a matrix kernel. Elements come and go as bit patterns, row by row. Several threads use it at once.
 *
 * @param <T> a part of an operand, decoded
 */
public interface Datapath<T> {
    /** Some whole rows of A. */
    T rowsOfA(long[] containers, int rows, int depth);

    /** Some whole columns of B. */
    T columnsOfB(long[] containers, int depth, int columns);

    /** The containers of C where those rows and columns meet. */
    long[] multiply(T rowsOfA, T columnsOfB);
}
