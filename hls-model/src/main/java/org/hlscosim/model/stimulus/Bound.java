package org.hlscosim.model.stimulus;

import java.math.BigInteger;

/** The codes to which the user has confined an argument, both ends included. */
public record Bound(BigInteger min, BigInteger max) {
    public Bound {
        if (min.compareTo(max) > 0) {
            throw new IllegalArgumentException("the range " + min + ".." + max + " is empty");
        }
    }

    /** Keeps the stimulus's own choice half the time if it may, so that both its aim and the whole range are tried. */
    BigInteger confine(BigInteger wanted, long step, Dice dice) {
        if (min.equals(max)) {
            return min;
        }
        if (wanted.compareTo(min) >= 0 && wanted.compareTo(max) <= 0 && dice.oneIn(2)) {
            return wanted;
        }
        BigInteger drawn = dice.oneIn(8) ? (dice.oneIn(2) ? min : max) : dice.between(min, max);
        BigInteger below = drawn.subtract(drawn.mod(BigInteger.valueOf(step)));
        BigInteger aligned = below.compareTo(min) >= 0 ? below : below.add(BigInteger.valueOf(step));
        return aligned.compareTo(max) <= 0 ? aligned : drawn;
    }
}
