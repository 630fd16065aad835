package org.hlscosim.kernels.sgemm;

import org.hlscosim.kernels.matmul.Operands;
import org.hlscosim.kernels.tiling.Tiling;
import org.hlscosim.model.stimulus.Dice;
import org.hlscosim.model.stimulus.Draft;

/** The values of one generated case, as bit patterns. */
final class SgemmData {
    private static final int FRACTION_BITS = 23;
    private static final int ALL_ONES = (1 << FRACTION_BITS) - 1;
    private static final int INFINITY = 0x7f800000;
    private static final int TOP_BIT = 1 << (FRACTION_BITS - 1);

    private final Draft draft;
    private final Dice dice;

    SgemmData(Draft draft) {
        this.draft = draft;
        dice = draft.dice();
    }

    Operands any() {
        Operands operands = switch (dice.below(18)) {
            case 0 -> alike("any-bits", p -> dice.bits());
            case 1 -> alike("small-integers", p -> Float.floatToRawIntBits(dice.between(-2, 2)));
            case 2, 3 -> zeros();
            case 4, 5 -> specials();
            case 6, 7 -> scaled("underflow", Float.MIN_EXPONENT - 1);
            case 8 -> scaled("overflow", Float.MAX_EXPONENT);
            case 9, 10 -> ties();
            case 11 -> cancellation();
            case 12 -> farApart();
            case 13 -> tieBrokenBySum();
            case 14 -> tieBrokenByProduct();
            default -> alike("ordinary", p -> number(dice.between(-3, 3), dice.below(ALL_ONES + 1)));
        };
        return dice.oneIn(2) ? operands : operands.swapped();
    }

    /** Sums that stay zero, so that the sign shows which steps were taken. */
    private Operands zeros() {
        draft.aimAt("signed-zeros");
        boolean mostlyNegative = dice.oneIn(2);
        Operands.Values tiny = p -> dice.oneIn(4) ? subnormal() : sign();
        if (mostlyNegative) {
            return new Operands(
                    p -> p == 0 || dice.oneIn(2) ? Integer.MIN_VALUE : 0,
                    p -> number(0, fraction()) & (dice.oneIn(16) ? -1 : Integer.MAX_VALUE));
        }
        return new Operands(tiny, p -> dice.oneIn(2) ? tiny.draw(p) : number(0, fraction()), dice.between(1, 3));
    }

    /** Zeros and subnormals in the very steps where the other operand may be infinite or NaN. */
    private Operands specials() {
        draft.aimAt("specials");
        int depth = dice.oneIn(2) ? dice.between(1, 3) : Tiling.SIDE + dice.between(1, 2);
        boolean everywhere = depth < Tiling.SIDE;
        int step = dice.oneIn(2) ? Tiling.SIDE : dice.below(depth);
        Operands.Values values = p -> (everywhere || p == step) && !dice.oneIn(3) ? special() : number(0, fraction());
        return new Operands(values, values, depth);
    }

    /** Products next to {@code 2^exponent}, after the first of which may come far smaller ones. */
    private Operands scaled(String aim, int exponent) {
        draft.aimAt(aim);
        int later = dice.oneIn(2) ? exponent : exponent - dice.between(FRACTION_BITS - 1, FRACTION_BITS + 3);
        int ofA = exponent / 2 + dice.between(-40, 40);
        return new Operands(
                p -> number(ofA + dice.below(2), fraction()),
                p -> number((p == 0 ? exponent : later) - ofA, fraction()),
                dice.between(1, 3));
    }

    /** Later products are half the last bit of the first, or a hair more or less. */
    private Operands ties() {
        draft.aimAt("ties");
        return new Operands(
                p -> number(p == 0 ? 0 : -FRACTION_BITS - dice.between(1, 2), fraction()),
                p -> number(0, fraction()),
                dice.between(2, 3));
    }

    /** The second product lies on a tie, and the first is so small that only a sticky bit remembers it. */
    private Operands tieBrokenBySum() {
        draft.aimAt("sticky-sum");
        return new Operands(
                p -> p == 0 ? number(-dice.between(48, 70), fraction()) : number(0, TOP_BIT),
                p -> number(0, dice.below(ALL_ONES + 1) | 1),
                2);
    }

    /** The second product is half the last bit of the first, but for its own very last bits. */
    private Operands tieBrokenByProduct() {
        draft.aimAt("sticky-product");
        long power = 1L << (2 * FRACTION_BITS + 1);
        long ofA = ALL_ONES + 1L + dice.between(1, ALL_ONES / 2);
        while (Math.floorMod(-power, ofA) >= 1 << 10) {
            ofA++;
        }
        int first = (int) ofA & ALL_ONES;
        int second = (int) (power / ofA + 1) & ALL_ONES;
        return new Operands(
                p -> p == 0 ? number(0, fraction()) : number(-FRACTION_BITS - 2, first),
                p -> number(0, p == 0 ? 0 : second),
                2);
    }

    /** Terms of nearly one size and either sign, which leave the product's low bits. */
    private Operands cancellation() {
        draft.aimAt("cancellation");
        int ofA = fraction();
        int ofB = fraction();
        int exponent = dice.oneIn(3) ? dice.between(-54, -38) : 0;
        return new Operands(
                p -> number(exponent, ofA ^ dice.below(2)),
                p -> number(exponent, ofB ^ dice.below(2)),
                dice.between(2, 4));
    }

    /** Terms at every distance, of which the smaller may only break a tie. */
    private Operands farApart() {
        draft.aimAt("far-apart");
        int reach = dice.oneIn(2) ? 20 : 60;
        Operands.Values values = p -> number(dice.between(-reach, reach), fraction());
        return new Operands(values, values, dice.between(2, 3));
    }

    private Operands alike(String aim, Operands.Values values) {
        draft.aimAt(aim);
        return new Operands(values, values);
    }

    private int special() {
        return switch (dice.below(8)) {
            case 0, 1 -> 0;
            case 2 -> Integer.MIN_VALUE;
            case 3 -> subnormal();
            case 4, 5 -> sign() | INFINITY;
            case 6 -> sign() | INFINITY | (dice.oneIn(2) ? TOP_BIT | fraction() : Math.max(1, fraction()));
            default -> number(dice.oneIn(2) ? Float.MIN_EXPONENT : Float.MAX_EXPONENT, fraction());
        };
    }

    private int subnormal() {
        return sign() | Math.max(1, fraction());
    }

    /** Mostly the runs of ones and zeros that make carries travel and results tie. */
    private int fraction() {
        return switch (dice.below(8)) {
            case 0, 1 -> 0;
            case 2 -> dice.between(1, 2);
            case 3 -> ALL_ONES - dice.below(2);
            case 4 -> 1 << dice.below(FRACTION_BITS);
            case 5 -> (ALL_ONES << dice.below(FRACTION_BITS)) & ALL_ONES;
            default -> dice.below(ALL_ONES + 1);
        };
    }

    /** A normal number of either sign. */
    private int number(int exponent, int fraction) {
        int held = Math.max(Float.MIN_EXPONENT, Math.min(Float.MAX_EXPONENT, exponent));
        return sign() | (held + Float.MAX_EXPONENT) << FRACTION_BITS | fraction;
    }

    private int sign() {
        return dice.oneIn(2) ? Integer.MIN_VALUE : 0;
    }
}
