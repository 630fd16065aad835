package org.hlscosim.fixedpoint;

/** A matrix of complex values whose parts share one ap type. */
public final class ComplexMatrix extends ApMatrix<ComplexMatrix, ComplexArray, Complex> {
    private ComplexMatrix(int rows, int columns, ComplexArray elements) {
        super(rows, columns, elements);
    }

    public static ComplexMatrix zeros(FixedFormat format, int rows, int columns) {
        return of(rows, columns, ComplexArray.zeros(format, size(rows, columns)));
    }

    /** The array itself, not a copy, read row by row. */
    public static ComplexMatrix of(int rows, int columns, ComplexArray elements) {
        return new ComplexMatrix(rows, columns, elements);
    }

    /** The exact conjugates, in the same shape. */
    public ComplexMatrix conjugate() {
        return of(rows(), columns(), elements().conjugate());
    }

    @Override
    ComplexMatrix matrix(int rowCount, int columnCount, ComplexArray values) {
        return of(rowCount, columnCount, values);
    }
}
