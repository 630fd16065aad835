package org.hlscosim.model.lanes;

import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.fixedpoint.FixedArray;
import org.hlscosim.fixedpoint.FixedFormat;

/** Real elements in the words of a memory. */
public final class Lanes extends ApLanes<FixedArray, Fixed> {
    /** Lanes as wide as the format. */
    public Lanes(FixedFormat format, int wordBits, int lanesPerWord) {
        this(format, wordBits, lanesPerWord, format.width());
    }

    /**
     * Each element in the low bits of a container. A read ignores the container's other bits; a write fills them with
     * the sign, which is zero for an unsigned format.
     */
    public Lanes(FixedFormat format, int wordBits, int lanesPerWord, int containerBits) {
        super(FixedArray.zeros(format, 1), wordBits, lanesPerWord, containerBits);
        if (containerBits < format.width()) {
            throw new IllegalArgumentException(format + " does not fit a container of " + containerBits + " bits");
        }
    }
}
