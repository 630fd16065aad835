package org.hlscosim.kernels.gemm;

import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.kernels.matmul.Operands;
import org.hlscosim.model.stimulus.Code;
import org.hlscosim.model.stimulus.Codes;
import org.hlscosim.model.stimulus.Dice;
import org.hlscosim.model.stimulus.Draft;

/** The values of one generated case, aimed at the two casts. Sizes count bits of the raw, exact product. */
final class GemmData {
    private static final Codes UNITS = dice -> Code.of(dice.between(-1, 1));

    /** A sum climbs to a limit in at most 2^this steps, but for a few cases that fill a roomy accumulator. */
    private static final int CLIMB_BITS = 6;

    private static final int LONG_CLIMB_BITS = 14;

    private final GemmConfig config;
    private final Draft draft;
    private final Dice dice;

    GemmData(GemmConfig config, Draft draft) {
        this.config = config;
        this.draft = draft;
        dice = draft.dice();
    }

    Operands any() {
        if (draft.index() > 100 && draft.index() % 40 == 19) {
            return toLimit(draft.index() % 160 == 19 ? config.c() : config.accumulator(), LONG_CLIMB_BITS);
        }
        FixedFormat a = config.a();
        FixedFormat b = config.b();
        FixedFormat cast = dice.oneIn(2) ? config.accumulator() : config.c();
        return switch (dice.below(10)) {
            case 0 -> ties(cast);
            case 1 -> nearTies(cast);
            case 2, 3 -> toLimit(cast, CLIMB_BITS);
            case 4 -> aimed("edges", Codes.edges(a), Codes.edges(b));
            case 5 -> aimed("mixed", Codes.anyFor(a, dice), Codes.anyFor(b, dice));
            case 6 -> aimed("full-range", Codes.within(a.width()), Codes.within(b.width()));
            default -> {
                // Saturation would hide the low bits of larger sums.
                draft.aimAt("in-range");
                yield below(Math.min(limitBits(config.accumulator()), limitBits(config.c())) - dice.below(4));
            }
        };
    }

    /** Every product is a multiple of half the last bit that the cast keeps. */
    private Operands ties(FixedFormat cast) {
        int zeros = Math.max(0, droppedBits(cast) - 1);
        int ofA = shareOfA(zeros);
        return aimed("ties", Codes.coarse(ofA, 3), Codes.coarse(zeros - ofA, 3));
    }

    private Operands nearTies(FixedFormat cast) {
        Codes ties = Codes.nearTies(droppedBits(cast));
        return dice.oneIn(2) ? aimed("near-ties", ties, UNITS) : aimed("near-ties", UNITS, ties);
    }

    /**
     * Equal powers of two carry the sum exactly to a limit of the cast, or past it, and may bring it back to about zero,
     * where C shows what saturation left. Small terms follow.
     */
    private Operands toLimit(FixedFormat cast, int climbBits) {
        int limit = Math.max(0, limitBits(cast));
        int term = Math.max(0, Math.min(limit - dice.below(3), topBit(config.a()) + topBit(config.b())));
        int steps = limit - term > climbBits ? 1 : 1 << (limit - term);
        int climb = steps + (dice.oneIn(2) ? 0 : dice.between(1, steps + 1));
        int end = climb + (dice.oneIn(3) ? 0 : steps);
        draft.aimAt(end > climb ? "limit-and-back" : "limit");

        int ofA = shareOfA(term);
        long first = dice.oneIn(2) ? 1 : -1;
        boolean aTurns = config.a().signed();
        Operands tail = below(droppedBits(dice.oneIn(2) ? cast : config.c()) + dice.between(0, 3));
        Operands.Values sign = p -> p < climb ? first : -first;
        boolean bTurns = !aTurns && config.b().signed();
        return new Operands(
                p -> p >= end ? tail.a().draw(p) : (aTurns ? sign.draw(p) : 1) << ofA,
                p -> p >= end ? tail.b().draw(p) : (bTurns ? sign.draw(p) : 1) << (term - ofA),
                end + dice.below(4));
    }

    /** Random values whose products have about this many bits. */
    private Operands below(int productBits) {
        int bits = Math.max(2, productBits);
        int ofA = shareOfA(bits);
        return new Operands(below(config.a(), ofA), below(config.b(), bits - ofA));
    }

    private Operands.Values below(FixedFormat format, int magnitudeBits) {
        int dropped = Long.SIZE - Math.min(format.width(), Math.max(1, magnitudeBits) + (format.signed() ? 1 : 0));
        return p -> format.signed() ? dice.bits() >> dropped : dice.bits() >>> dropped;
    }

    /** How many of a product's bits come from A, such that both factors hold their share if they can. */
    private int shareOfA(int bits) {
        int most = Math.min(bits, topBit(config.a()));
        return dice.between(Math.min(most, Math.max(0, bits - topBit(config.b()))), most);
    }

    /** The highest power of two that the format holds with either of its signs. */
    private static int topBit(FixedFormat format) {
        return Math.max(0, format.width() - (format.signed() ? 2 : 1));
    }

    private int droppedBits(FixedFormat cast) {
        return config.a().fractionBits() + config.b().fractionBits() - cast.fractionBits();
    }

    private int limitBits(FixedFormat cast) {
        return droppedBits(cast) + cast.width() - (cast.signed() ? 1 : 0);
    }

    private Operands aimed(String aim, Codes a, Codes b) {
        draft.aimAt(aim);
        return new Operands(p -> a.draw(dice).lowBits(), p -> b.draw(dice).lowBits());
    }
}
