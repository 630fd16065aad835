package org.hlscosim.fixedpoint.expression;

/** An expression is malformed or has no value. The message is one line, as in {@code column 3: division by zero}. */
public final class ExpressionException extends IllegalArgumentException {
    private final int column;

    ExpressionException(int column, String reason) {
        super("column " + column + ": " + reason.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " "));
        this.column = column;
    }

    /** Where the fault is, counting from 1. */
    public int column() {
        return column;
    }
}
