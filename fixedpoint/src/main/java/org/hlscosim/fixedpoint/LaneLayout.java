package org.hlscosim.fixedpoint;

/** Words of {@code wordBytes} bytes, with lane k at bit {@code k * laneBits}. */
record LaneLayout(int wordBytes, int lanesPerWord, int laneBits) {
    private static final int MAX_WORD_BYTES = 1 << 16;

    LaneLayout {
        long used = (long) lanesPerWord * laneBits;
        if (wordBytes < 1 || wordBytes > MAX_WORD_BYTES || lanesPerWord < 1 || laneBits < 1 || used > wordBytes * 8L) {
            throw new IllegalArgumentException(lanesPerWord + " lanes of " + laneBits + " bits in " + wordBytes
                    + " bytes: a word has up to " + MAX_WORD_BYTES + " bytes, and holds one lane or more");
        }
    }

    int wordsFor(int count) {
        return count == 0 ? 0 : (count - 1) / lanesPerWord + 1;
    }

    /** The bit at which a lane starts, counted from the start of the first word. */
    int start(int lane) {
        return lane / lanesPerWord * wordBytes * Byte.SIZE + lane % lanesPerWord * laneBits;
    }

    /** Whether each lane starts this many bits after the one before. */
    boolean hasStride(int bits) {
        return lanesPerWord * bits == wordBytes * Byte.SIZE && (lanesPerWord == 1 || laneBits == bits);
    }

    /** The most lanes, a power of two, whose halves each fit an int, and that lie alike in every such group. */
    int group() {
        int group = 1;
        while (tiles(2 * group) && start(group) <= Integer.SIZE) {
            group *= 2;
        }
        return group;
    }

    private boolean tiles(int lanes) {
        return lanesPerWord % lanes == 0 || lanes % lanesPerWord == 0;
    }

    /** The bits of a lane that each part of an element has. */
    int partBits(ApArray<?, ?> array) {
        int bits = array.parts == 1 ? laneBits : laneBits / 2;
        if (array.format.width() > bits) {
            throw new IllegalArgumentException((array.parts == 1 ? "" : "a complex ") + array.format
                    + " does not fit a lane of " + laneBits + " bits");
        }
        return bits;
    }
}
