package org.hlscosim.fixedpoint;

import org.jspecify.annotations.Nullable;

/**
 * A row of real accumulators, each quantized at every step.
 *
 * <pre>{@code
 * FixedFormat sample = FixedFormat.parse("ap_fixed<8,4>");
 * FixedAccumulator acc = new FixedAccumulator(FixedFormat.parse("ap_fixed<8,4,AP_RND,AP_SAT>"));
 * acc.reset(2);
 * acc.addProduct(FixedArray.of(sample, 3, 0.5), sample.valueOf(4));
 * acc.add(FixedArray.of(sample, -1, -1));
 * FixedArray out = FixedArray.zeros(sample, 0);
 * acc.castInto(out);
 * out; // => [6.9375, 1] (2 of ap_fixed<8,4>)
 * }</pre>
 */
public final class FixedAccumulator extends ApAccumulator<FixedArray, Fixed> {
    /** A row of no accumulators yet; see {@link #reset}. */
    public FixedAccumulator(FixedFormat format) {
        this(format, null);
    }

    /** A row that adds what each step loses to {@code counts}, if there are any. */
    public FixedAccumulator(FixedFormat format, @Nullable CastCounts counts) {
        super(format, 1, counts);
    }
}
