package org.hlscosim.golden.typed;

import java.math.BigInteger;
import java.util.List;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.stimulus.Bound;
import org.jspecify.annotations.Nullable;

/**
 * The values that one number of a port may be given.
 *
 * @param bound the user's range, if any
 * @param choices the members of an enum, or empty
 */
public record LeafPlan(Leaf leaf, @Nullable Bound bound, List<BigInteger> choices) {
    /** The one code that the AXI-stream convention gives a beat, or null if this leaf is free to vary. */
    @Nullable
    BigInteger framing(boolean lastBeat) {
        if (!leaf.sideChannel() || bound != null) {
            return null;
        }
        if (leaf.path().endsWith(".last")) {
            return lastBeat ? BigInteger.ONE : BigInteger.ZERO;
        }
        return leaf.path().endsWith(".keep") || leaf.path().endsWith(".strb")
                ? leaf.type().max()
                : null;
    }

    /** Whether it is an integer of which nothing is known, so that as an argument it may be data or a mode. */
    boolean mayBeMode() {
        return bound == null
                && choices.isEmpty()
                && !leaf.sideChannel()
                && leaf.width() > 1
                && leaf.type().kind() == ScalarType.Kind.INTEGER;
    }

    List<BigInteger> legalChoices() {
        return choices.stream().filter(code -> allows(code, false)).toList();
    }

    boolean allows(BigInteger code, boolean lastBeat) {
        BigInteger fixed = framing(lastBeat);
        if (fixed != null) {
            return fixed.equals(code);
        }
        return (bound == null || bound.contains(code)) && (choices.isEmpty() || choices.contains(code));
    }

    /** Makes the leaf of one word legal. A number out of range folds into it, so that varied data stays varied. */
    void mend(MemoryImage image, int word) {
        BigInteger fixed = framing(word == image.words() - 1);
        if (fixed != null) {
            leaf.store(image, word, fixed);
        } else if (bound != null) {
            BigInteger code = leaf.valueIn(image, word).raw();
            if (!bound.contains(code)) {
                BigInteger span = bound.max().subtract(bound.min()).add(BigInteger.ONE);
                boolean folds = !leaf.type().isFloat() && code.signum() != 0;
                leaf.store(image, word, folds ? code.mod(span).add(bound.min()) : bound.min());
            }
        }
    }
}
