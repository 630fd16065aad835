package org.hlscosim.model.real;

import org.hlscosim.fixedpoint.FixedArray;
import org.hlscosim.fixedpoint.FixedFormat;

/** Casts real data to input types as a converter would, to the nearest value, and counts what it must clip. */
public final class InputCasts {
    private long clipped;

    /** The nearest values, in {@code format.nearest()}. */
    public FixedArray cast(double[] numbers, FixedFormat format) {
        // The last step belongs to the range, so that ap_fixed<8,1> takes all of [-1, 1).
        double end = Math.scalb(1.0, format.integerBits() - (format.signed() ? 1 : 0));
        double start = format.signed() ? -end : 0;
        int outside = 0;
        for (double number : numbers) {
            outside += number < start || number >= end ? 1 : 0;
        }
        clipped += outside;
        return FixedArray.of(format.nearest(), numbers);
    }

    /** The numbers so far that lay outside their type's range. */
    public long clipped() {
        return clipped;
    }
}
