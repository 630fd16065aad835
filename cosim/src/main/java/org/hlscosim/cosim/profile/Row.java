package org.hlscosim.cosim.profile;

import java.util.Optional;
import org.hlscosim.fixedpoint.FixedFormat;

/**
 * The stores of one type on one line.
 *
 * @param demand the values that the line's type should hold
 */
record Row(SourceLine line, Event kind, FixedFormat type, Stores stores, Extent demand) {
    /** Values that grow past this feed on their own overflow, as a hash's do, and no width would hold them. */
    private static final int RUNAWAY_BITS = 512;

    /** The narrowest type like {@code type}, with its fraction bits and modes, that holds the values, if any does. */
    static Optional<FixedFormat> fitting(FixedFormat type, Extent values) {
        if (values.magnitudeBits()
                > Math.min(type.integerBits() + RUNAWAY_BITS, FixedFormat.MAX_WIDTH - 1 - type.fractionBits())) {
            return Optional.empty();
        }
        boolean signed = type.signed() || values.negative();
        int magnitudeBits = Math.max(values.magnitudeBits(), -type.fractionBits());
        int width =
                Math.max(magnitudeBits + type.fractionBits() + (signed ? 1 : 0), Math.max(1, type.saturationBits()));
        return Optional.of(new FixedFormat(
                type.integer(),
                signed,
                width,
                width - type.fractionBits(),
                type.quantization(),
                type.overflow(),
                type.saturationBits()));
    }

    /** The narrowest type for this line alone. */
    Optional<FixedFormat> needed() {
        return fitting(type, demand);
    }

    boolean lacksWidth() {
        return needed().map(needed -> needed.width() > type.width()).orElse(true);
    }

    /** Whether an earlier overflow hid part of the range from this line. */
    boolean hidesRange() {
        return !fitting(type, stores.seen()).equals(needed());
    }
}
