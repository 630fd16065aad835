package org.hlscosim.golden.typed;

import java.util.Locale;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.stimulus.Code;
import org.hlscosim.model.stimulus.Codes;
import org.hlscosim.model.stimulus.Dice;

/** The character of a case's data. */
enum DataStyle {
    /** Well inside the range, so that results neither saturate nor vanish. */
    SMALL,
    RANDOM,
    ALL_MAX,
    ALL_MIN,
    /** Few significant bits, so that sums and products tie. */
    COARSE,
    EDGES,
    /** Mostly zeros, so that a result depends on one or two inputs. */
    SPARSE,
    /** Each value at one limit or the other. */
    LIMITS,
    /** A few units of the last place. */
    TINY,
    /** Each number in a style of its own. */
    MIXED;

    private static final DataStyle[] CYCLE = {
        SMALL, RANDOM, COARSE, ALL_MAX, ALL_MIN, SPARSE, MIXED, EDGES, SMALL, COARSE, LIMITS, MIXED, TINY, RANDOM,
        COARSE, MIXED, SPARSE
    };

    static DataStyle at(long turn) {
        return CYCLE[(int) (turn % CYCLE.length)];
    }

    /** How often the cycle of styles has come round before a turn. */
    static long visitsBefore(long turn) {
        return turn / CYCLE.length;
    }

    /** The style of a number that need not follow the others. Beside a limit, the other limit tells the most. */
    DataStyle apart(Dice dice) {
        if (dice.oneIn(2)) {
            return this;
        }
        return this == ALL_MAX ? ALL_MIN : this == ALL_MIN ? ALL_MAX : values()[dice.below(MIXED.ordinal())];
    }

    /** The distribution of one leaf. */
    Codes of(ScalarType type, Dice dice) {
        if (this == MIXED) {
            return values()[dice.below(MIXED.ordinal())].of(type, dice);
        }
        return type.isFloat() ? ofFloat(type, dice) : ofFormat(type.storage(), dice);
    }

    private Codes ofFormat(FixedFormat format, Dice dice) {
        int width = format.width();
        return switch (this) {
            case ALL_MAX -> Codes.maximum(format);
            case ALL_MIN -> Codes.minimum(format);
            case LIMITS -> Codes.either(Codes.minimum(format), Codes.maximum(format));
            case EDGES -> Codes.edges(format);
            case TINY -> Codes.magnitudeBelow(format, Math.min(width, dice.between(2, 4)));
            case SMALL ->
                Codes.magnitudeBelow(format, dice.between(Math.min(width, width / 3 + 1), Math.max(1, width - 1)));
            case COARSE -> unsignedIf(format, Codes.coarse(dice.below(width), dice.between(2, 5)));
            case SPARSE -> {
                Codes rare = dice.oneIn(2) ? Codes.edges(format) : Codes.within(width);
                int gap = dice.anyMagnitude(16) + 1;
                yield roll -> roll.oneIn(gap) ? rare.draw(roll) : Code.of(0);
            }
            default -> Codes.within(width);
        };
    }

    /** Numbers of at most one set bit, which lies above a share of their width. */
    static Codes coarse(FixedFormat format, double zeroShare) {
        return unsignedIf(format, dice -> new Code(dice.between(-1, 1), (int) (zeroShare * format.width()), 0));
    }

    private static Codes unsignedIf(FixedFormat format, Codes codes) {
        return format.signed()
                ? codes
                : dice -> {
                    Code code = codes.draw(dice);
                    return new Code(Math.abs(code.high()), code.shift(), code.offset());
                };
    }

    /** Floats stay finite and moderate: two right programs may differ in the bits of a NaN. */
    private Codes ofFloat(ScalarType type, Dice dice) {
        int exponent = this == TINY ? -20 : this == SMALL ? 0 : dice.between(-4, 10);
        return roll -> {
            double uniform = Math.scalb((double) (roll.bits() >> 10), exponent - 53);
            double number = switch (this) {
                case ALL_MAX -> 1024;
                case ALL_MIN -> -1024;
                case LIMITS -> roll.oneIn(2) ? 1024 : -1024;
                case EDGES -> Math.copySign(roll.oneIn(3) ? 0 : Math.scalb(1.0, roll.between(-10, 10)), uniform);
                case COARSE -> Math.scalb((double) roll.between(-16, 16), exponent - 4);
                case SPARSE -> roll.oneIn(6) ? uniform : 0;
                default -> uniform;
            };
            return Code.of(type.floatBits(number).longValue());
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
