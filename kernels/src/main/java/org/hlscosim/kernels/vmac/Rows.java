package org.hlscosim.kernels.vmac;

/** Where the rows of A, B or Y start, in words. */
record Rows(long firstWord, long wordsApart) {
    /** The index of a row's first word, before it wraps. */
    long start(int row) {
        return firstWord + row * wordsApart;
    }

    // Asked for every row, where the generated equals is slow until it has been optimised.
    boolean sameAs(Rows other) {
        return firstWord == other.firstWord && wordsApart == other.wordsApart;
    }
}
