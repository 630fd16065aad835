package org.hlscosim.kernels.matmul;

/**
 * The data of a generated case.
 *
 * @param depth the k at which the data does what it aims at, or {@link #ANY_DEPTH}
 */
public record Operands(Values a, Values b, int depth) {
    public static final int ANY_DEPTH = 0;

    /** The elements of A or B. */
    @FunctionalInterface
    public interface Values {
        /** The bits of an element that takes part in step {@code p} of its sums. */
        long draw(int p);
    }

    public Operands(Values a, Values b) {
        this(a, b, ANY_DEPTH);
    }

    /** The same values, with A and B changing places. */
    public Operands swapped() {
        return new Operands(b, a, depth);
    }
}
