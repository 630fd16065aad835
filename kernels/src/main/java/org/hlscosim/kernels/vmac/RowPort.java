package org.hlscosim.kernels.vmac;

import org.hlscosim.axi.MAxiMaster;
import org.hlscosim.fixedpoint.ComplexArray;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.lanes.ComplexLanes;

/** Moves runs of elements over the bus. A word index wraps at the address width, which cuts a run into several requests. */
final class RowPort {
    private final VmacConfig config;
    private final FixedFormat part;
    private final ComplexLanes lanes;

    RowPort(VmacConfig config, FixedFormat part) {
        this.config = config;
        this.part = part;
        this.lanes = new ComplexLanes(part, config.wordBits(), config.lanes());
    }

    ComplexLanes lanes() {
        return lanes;
    }

    /** The elements must be consumed before the next write. */
    void read(MAxiMaster mem, long firstWord, int count, ComplexArray into) {
        if (count <= elementsBeforeWrap(firstWord)) {
            lanes.view(mem, config.wrap(firstWord), count, into);
            return;
        }
        into.reset(count);
        ComplexArray piece = ComplexArray.zeros(part, 0);
        for (int done = 0; done < count; done += piece.length()) {
            long word = config.wrap(firstWord + done / config.lanes());
            lanes.read(mem, word, (int) Math.min(count - done, elementsBeforeWrap(word)), piece);
            piece.copyTo(0, into, done, piece.length());
        }
    }

    void write(MAxiMaster mem, long firstWord, ComplexArray from) {
        int count = from.length();
        if (count <= elementsBeforeWrap(firstWord)) {
            lanes.write(mem, config.wrap(firstWord), from);
            return;
        }
        for (int done = 0; done < count; ) {
            long word = config.wrap(firstWord + done / config.lanes());
            ComplexArray piece = from.slice(done, (int) Math.min(count, done + elementsBeforeWrap(word)));
            lanes.write(mem, word, piece);
            done += piece.length();
        }
    }

    private long elementsBeforeWrap(long word) {
        return (config.addressSpace() - config.wrap(word)) * config.lanes();
    }
}
