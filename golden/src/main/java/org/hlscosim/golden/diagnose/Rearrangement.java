package org.hlscosim.golden.diagnose;

/** An order that a row-by-row array may wrongly be in. */
enum Rearrangement {
    REVERSED("reversed"),
    ROWS_REVERSED("reversed in each row"),
    TRANSPOSED("transposed"),
    /** Stored as rows of the other extent. */
    TRANSPOSED_BACK("transposed");

    private final String words;

    Rearrangement(String words) {
        this.words = words;
    }

    /** Where the element at {@code index} comes from. One long row whose length is a square is taken for a matrix. */
    int source(int index, int count, int columns) {
        int side = (int) Math.sqrt(count);
        int across = count % columns != 0 ? count : columns == count && side * side == count ? side : columns;
        int down = count / across;
        return switch (this) {
            case REVERSED -> count - 1 - index;
            case ROWS_REVERSED -> index / across * across + across - 1 - index % across;
            case TRANSPOSED -> index % across * down + index / across;
            case TRANSPOSED_BACK -> index % down * across + index / down;
        };
    }

    @Override
    public String toString() {
        return words;
    }
}
