package org.hlscosim.fixedpoint;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What {@link FixedMatrix} and {@link ComplexMatrix} share: an array read as rows of equal length. Any number of
 * threads may read a matrix that none is changing.
 *
 * @param <M> the matrix type itself
 * @param <A> the array type of its rows
 * @param <E> its element type
 */
public abstract sealed class ApMatrix<M extends ApMatrix<M, A, E>, A extends ApArray<A, E>, E>
        permits FixedMatrix, ComplexMatrix {
    private static final int SHOWN_ROWS = 8;

    private final int rows;
    private final int columns;
    private final A elements;

    ApMatrix(int rows, int columns, A elements) {
        this.rows = rows;
        this.columns = columns;
        this.elements = elements;
        checkShape();
    }

    /** A matrix of this class. */
    abstract M matrix(int rowCount, int columnCount, A values);

    public final FixedFormat format() {
        return elements.format;
    }

    public final int rows() {
        return rows;
    }

    public final int columns() {
        return columns;
    }

    /** The elements, row by row. This is the matrix's own storage: it may be changed, but must keep its length. */
    public final A elements() {
        checkShape();
        return elements;
    }

    public final E get(int row, int column) {
        return elements().get(start(row) + Objects.checkIndex(column, columns));
    }

    /** Assigns as C++ does: a value of another format is cast. */
    public final void set(int row, int column, E value) {
        elements().set(start(row) + Objects.checkIndex(column, columns), value);
    }

    /** A copy of one row. */
    public final A row(int row) {
        return elements().slice(start(row), start(row) + columns);
    }

    /** Replaces one row by an array of the same format and length. */
    public final void setRow(int row, A values) {
        values.requireLength(columns);
        values.copyTo(0, elements(), start(row), columns);
    }

    /** A copy of the rectangle whose first element is at {@code row} and {@code column}. */
    public final M tile(int row, int column, int rowCount, int columnCount) {
        Objects.checkFromIndexSize(row, rowCount, rows);
        Objects.checkFromIndexSize(column, columnCount, columns);
        A tile = elements.zerosOf(format(), rowCount * columnCount);
        for (int i = 0; i < rowCount; i++) {
            elements().copyTo(start(row + i) + column, tile, i * columnCount, columnCount);
        }
        return matrix(rowCount, columnCount, tile);
    }

    /** A copy with rows and columns exchanged. Conjugates nothing. */
    public final M transpose() {
        return matrix(columns, rows, elements().transposed(rows, columns));
    }

    /** Quantizes each element, then handles overflow. */
    public final M castTo(FixedFormat target) {
        return matrix(rows, columns, elements().castTo(target));
    }

    /** {@link #castTo(FixedFormat)}, adding what it loses to {@code counts}, if there are any. */
    public final M castTo(FixedFormat target, @Nullable CastCounts counts) {
        return matrix(rows, columns, elements().castTo(target, counts));
    }

    /** The exact sums, element by element. */
    public final M add(M other) {
        return matrix(rows, columns, elements().add(ofSameShape(other)));
    }

    /** The exact differences, element by element. */
    public final M subtract(M other) {
        return matrix(rows, columns, elements().subtract(ofSameShape(other)));
    }

    /** The exact products, element by element; see {@link #matmul} for the matrix product. */
    public final M multiplyElements(M other) {
        return matrix(rows, columns, elements().multiply(ofSameShape(other)));
    }

    /**
     * The matrix product, in the accumulator's format. Each element starts at zero and takes
     * {@code acc = accumulator(acc + this[i][p] * other[p][j])} for each p in rising order.
     */
    public final M matmul(M other, FixedFormat accumulator) {
        return matmul(other, accumulator, null);
    }

    /** {@link #matmul(ApMatrix, FixedFormat)}, adding what its steps lose to {@code counts}, if there are any. */
    public final M matmul(M other, FixedFormat accumulator, @Nullable CastCounts counts) {
        if (columns != other.rows()) {
            throw new IllegalArgumentException("cannot multiply " + shape() + " by " + other.shape()
                    + ": the left needs a column for each row of the right");
        }
        A out = elements.zerosOf(accumulator, size(rows, other.columns()));
        if (out.length() > 0 && columns > 0) {
            MatrixProduct product =
                    new MatrixProduct(elements(), other.elements(), out, rows, columns, other.columns());
            product.run(counts);
        }
        return matrix(rows, other.columns(), out);
    }

    static int size(int rows, int columns) {
        if (rows < 0 || columns < 0 || (long) rows * columns > Integer.MAX_VALUE) {
            throw new IllegalArgumentException(
                    rows + "x" + columns + ": a matrix has no negative side, and fewer than 2^31 elements");
        }
        return rows * columns;
    }

    private void checkShape() {
        if (size(rows, columns) != elements.length()) {
            throw new IllegalArgumentException(elements.length() + " elements do not make a matrix of " + shape());
        }
    }

    private int start(int row) {
        return Objects.checkIndex(row, rows) * columns;
    }

    private A ofSameShape(M other) {
        if (rows != other.rows() || columns != other.columns()) {
            throw new IllegalArgumentException("shapes " + shape() + " and " + other.shape() + " must be equal");
        }
        return other.elements();
    }

    final String shape() {
        return rows + "x" + columns;
    }

    /** Whether the other has the same shape, format and values. */
    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof ApMatrix<?, ?, ?> that
                && rows == that.rows
                && columns == that.columns
                && elements.equals(that.elements);
    }

    @Override
    public final int hashCode() {
        return 31 * rows + elements.hashCode();
    }

    /** The first rows, as in {@code [[1, 2], [3, 4]] (2x2 of ap_int<8>)}. */
    @Override
    public final String toString() {
        StringBuilder text = new StringBuilder("[");
        for (int row = 0; row < Math.min(rows, SHOWN_ROWS); row++) {
            text.append(row == 0 ? "" : ", ").append(elements().values(start(row), columns));
        }
        return text + (rows > SHOWN_ROWS ? ", ...] (" : "] (") + shape() + " of " + format() + ")";
    }
}
