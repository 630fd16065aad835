package org.hlscosim.model.stimulus;

import org.hlscosim.fixedpoint.FixedFormat;

/** A distribution of raw values. Whoever stores one keeps its low bits. */
@FunctionalInterface
public interface Codes {
    Code draw(Dice dice);

    static Codes constant(Code code) {
        return dice -> code;
    }

    static Codes minimum(FixedFormat format) {
        return constant(new Code(format.signed() ? -1 : 0, format.width() - 1, 0));
    }

    static Codes maximum(FixedFormat format) {
        return constant(new Code(1, format.signed() ? format.width() - 1 : format.width(), -1));
    }

    /** Signed numbers of {@code bits} bits. */
    static Codes within(int bits) {
        if (bits <= Long.SIZE) {
            return dice -> Code.of(dice.bits() >> (Long.SIZE - Math.max(1, bits)));
        }
        return dice -> new Code(dice.bits(), bits - Long.SIZE, dice.bits());
    }

    /** Small multiples of {@code 2^zeroBits}. Sums and products of these land on rounding ties. */
    static Codes coarse(int zeroBits, int significantBits) {
        int dropped = Long.SIZE - Math.max(1, Math.min(Long.SIZE, significantBits));
        return dice -> new Code(dice.bits() >> dropped, zeroBits, 0);
    }

    /** Values that tie when their low {@code droppedBits} bits are rounded off, and those one unit to either side. */
    static Codes nearTies(int droppedBits) {
        return dice -> new Code(2L * dice.between(-4, 3) + 1, Math.max(0, droppedBits - 1), dice.between(-1, 1));
    }

    /** Values within two units of the limits of a signed number of {@code bits} bits. */
    static Codes nearLimits(int bits) {
        return dice -> new Code(dice.oneIn(2) ? 1 : -1, bits - 1, dice.between(-2, 1));
    }

    /** Zero, the limits, the powers of two, and their neighbours. */
    static Codes edges(FixedFormat format) {
        Codes limits = nearLimits(format.width());
        return dice -> switch (dice.below(3)) {
            case 0 -> Code.of(dice.between(-2, 2));
            case 1 -> limits.draw(dice);
            default -> new Code(dice.oneIn(2) ? 1 : -1, dice.below(format.width()), dice.between(-1, 1));
        };
    }

    /** Each value from one or the other. */
    static Codes either(Codes first, Codes second) {
        return dice -> (dice.oneIn(2) ? first : second).draw(dice);
    }

    /** One of the distributions above, chosen from the type alone. */
    static Codes anyFor(FixedFormat format, Dice dice) {
        int width = format.width();
        return switch (dice.below(10)) {
            case 0 -> minimum(format);
            case 1 -> maximum(format);
            case 2 -> either(minimum(format), maximum(format));
            case 3, 4 -> edges(format);
            case 5 -> coarse(dice.below(width), dice.between(2, 4));
            case 6, 7 -> magnitudeBelow(format, dice.between(1, width));
            default -> within(width);
        };
    }

    /** Values of a type that need at most {@code bits} bits. */
    static Codes magnitudeBelow(FixedFormat format, int bits) {
        if (format.signed()) {
            return within(bits);
        }
        // A small negative number would be a huge unsigned one.
        int kept = Math.min(bits, Long.SIZE - 1);
        return dice -> new Code(dice.bits() >>> (Long.SIZE - kept), bits - kept, 0);
    }
}
