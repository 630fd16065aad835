package org.hlscosim.kernels.vmac;

import org.hlscosim.axi.MemoryImage;

/** Where the operands of a generated case lie. */
record Layout(VmacConfig config, Workload workload, Rows a, Rows b, Rows y, long alphaElement, long alphaStride) {
    /** The smallest memory that holds every access. */
    long wordsNeeded() {
        long words =
                Math.max(end(a, workload.rows()), Math.max(end(b, workload.rowsOfB()), end(y, workload.rowsOfY())));
        if (workload.readsAlpha() && workload.rows() > 0) {
            long last = Math.max(alphaElement, alphaElement + (workload.rows() - 1) * alphaStride);
            words = Math.max(words, last / config.lanes() + 1);
        }
        return Math.max(1, words);
    }

    private long end(Rows rows, int count) {
        int rowWords = config.wordsFor(workload.columns());
        if (count == 0 || rowWords == 0) {
            return 0;
        }
        long end = Math.max(rows.start(0), rows.start(count - 1)) + rowWords;
        boolean wraps = end > config.addressSpace() || rows.start(count - 1) < 0;
        // A pointer that wraps in a huge address space is a bounds fault in any memory that we could make.
        boolean spaceFits = config.addressSpace() * MemoryImage.bytesPerWord(config.wordBits()) <= 1 << 26;
        return wraps && spaceFits ? config.addressSpace() : Math.min(end, config.addressSpace());
    }
}
