package org.hlscosim.fixedpoint;

/**
 * A matrix of real values of one ap type.
 *
 * <pre>{@code
 * FixedFormat sample = FixedFormat.parse("ap_fixed<8,4>");
 * FixedMatrix a = FixedMatrix.of(2, 2, FixedArray.of(sample, 1, 2, 3, 4));
 * a.matmul(a, FixedFormat.parse("ap_fixed<9,5,AP_RND,AP_SAT>")).row(1); // => [15, 15.9375] (2 of ap_fixed<9,5,AP_RND,AP_SAT>)
 * }</pre>
 */
public final class FixedMatrix extends ApMatrix<FixedMatrix, FixedArray, Fixed> {
    private FixedMatrix(int rows, int columns, FixedArray elements) {
        super(rows, columns, elements);
    }

    public static FixedMatrix zeros(FixedFormat format, int rows, int columns) {
        return of(rows, columns, FixedArray.zeros(format, size(rows, columns)));
    }

    /** The array itself, not a copy, read row by row. */
    public static FixedMatrix of(int rows, int columns, FixedArray elements) {
        return new FixedMatrix(rows, columns, elements);
    }

    @Override
    FixedMatrix matrix(int rowCount, int columnCount, FixedArray values) {
        return of(rowCount, columnCount, values);
    }
}
