package org.hlscosim.model.lanes;

import org.hlscosim.fixedpoint.Complex;
import org.hlscosim.fixedpoint.ComplexArray;
import org.hlscosim.fixedpoint.FixedFormat;

/** Complex elements in the words of a memory: lane k starts at bit {@code 2 * k * width}, with the real part low. */
public final class ComplexLanes extends ApLanes<ComplexArray, Complex> {
    public ComplexLanes(FixedFormat part, int wordBits, int lanesPerWord) {
        super(ComplexArray.zeros(part, 1), wordBits, lanesPerWord, 2 * part.width());
    }
}
