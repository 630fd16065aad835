package org.hlscosim.model.stimulus;

import java.math.BigInteger;
import org.hlscosim.model.port.ScalarType;

/** The values to which the user has confined an argument or a port's data, by the codes of both ends. */
public record Bound(ScalarType type, BigInteger min, BigInteger max) {
    private static final double UNIT_FRACTION = 0x1p-53;

    public boolean contains(BigInteger code) {
        if (type.isFloat() && !min.equals(max)) {
            return type.realOf(code) >= type.realOf(min) && type.realOf(code) <= type.realOf(max);
        }
        return code.compareTo(min) >= 0 && code.compareTo(max) <= 0;
    }

    /** Any value of the range, and often one of its ends. */
    public BigInteger draw(Dice dice) {
        if (min.equals(max) || dice.oneIn(8)) {
            return dice.oneIn(2) ? min : max;
        }
        if (!type.isFloat()) {
            return dice.between(min, max);
        }
        double share = (dice.bits() >>> 11) * UNIT_FRACTION;
        BigInteger code = type.floatBits(type.realOf(min) * (1 - share) + type.realOf(max) * share);
        return contains(code) ? code : min;
    }

    /** Keeps the stimulus's own choice half the time if it may, so that both its aim and the whole range are tried. */
    BigInteger confine(BigInteger wanted, long step, Dice dice) {
        if (min.equals(max)) {
            return min;
        }
        if (contains(wanted) && dice.oneIn(2)) {
            return wanted;
        }
        BigInteger drawn = draw(dice);
        BigInteger below = drawn.subtract(drawn.mod(BigInteger.valueOf(step)));
        BigInteger aligned = contains(below) ? below : below.add(BigInteger.valueOf(step));
        return contains(aligned) ? aligned : drawn;
    }

    /** As {@code --arg} takes it. */
    @Override
    public String toString() {
        return spell(min) + (min.equals(max) ? "" : ".." + spell(max));
    }

    private String spell(BigInteger code) {
        return type.isFloat()
                ? Double.toString(type.realOf(code))
                : type.storage().fromBits(code).toDecimal();
    }
}
