package org.hlscosim.kernels.matmul;

/**
 * The arithmetic of a matrix kernel. Elements come and go row by row as little-endian containers, a nibble in the low
 * half of a byte of its own. Several threads use it at once.
 *
 * @param <T> a part of an operand, decoded
 */
public interface Datapath<T> {
    /** Some whole rows of A. */
    T rowsOfA(byte[] containers, int rows, int depth);

    /** Some whole columns of B. */
    T columnsOfB(byte[] containers, int depth, int columns);

    /** The containers of C where those rows and columns meet. */
    byte[] multiply(T rowsOfA, T columnsOfB);
}
