package org.hlscosim.model.real;

import org.hlscosim.fixedpoint.FixedFormat;

/**
 * An estimate of what a configuration takes; no synthesis stands behind it.
 *
 * @param storageBits the operands, the results and the accumulators, without padding
 * @param dspBlocks multipliers of 27 x 18 bits
 */
public record Cost(long storageBits, long dspBlocks) {
    /** The magnitude bits on each side of a block, whose top bits are signs. */
    private static final int LONG_SIDE = 26;

    private static final int SHORT_SIDE = 17;

    /** The blocks that one product of these types takes, laid the better way round. */
    public static long dspBlocksFor(FixedFormat a, FixedFormat b) {
        return Math.min(pieces(a, LONG_SIDE) * pieces(b, SHORT_SIDE), pieces(a, SHORT_SIDE) * pieces(b, LONG_SIDE));
    }

    private static long pieces(FixedFormat factor, int side) {
        int magnitudeBits = factor.width() - (factor.signed() ? 1 : 0);
        return Math.max(1, (magnitudeBits + side - 1) / side);
    }
}
