package org.hlscosim.golden.typed;

import java.math.BigInteger;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.stimulus.Bound;
import org.hlscosim.model.stimulus.Dice;
import org.hlscosim.model.stimulus.Draft;
import org.jspecify.annotations.Nullable;

/** Fills the ports of one case. */
final class PortFiller {
    /** So many flags go through all their combinations while they are held; the rest are left to chance. */
    private static final int FLAGS_COUNTED = 2;
    /** A wider range is a length, which gains nothing from being held. */
    private static final BigInteger WIDEST_MODE = BigInteger.valueOf(8);

    private final Draft draft;
    private final Styling styling;
    private final boolean triesModes;
    private final long hold;
    private final Dice controlDice;
    private int flagsSeen;
    private boolean usedUserData;

    /** {@code modes} counts the arguments and fields that may be modes, or is 0 if none is to be tried as one. */
    PortFiller(CallSequences sequences, Draft draft, int modes) {
        this.draft = draft;
        styling = new Styling(sequences, draft, modes);
        triesModes = modes > 0;
        hold = sequences.controlTurn(draft.index());
        controlDice = hold == CallSequences.FREE ? draft.dice() : draft.sharedDice(Long.MAX_VALUE - hold);
    }

    /** What the case aims at. */
    String aim() {
        return usedUserData ? "user-data" : styling.style().toString();
    }

    void fill(PortPlan plan, MemoryImage image, boolean isArgument) {
        MemoryImage data = plan.userData();
        long offset = draft.index() * image.words();
        boolean fromUser = data != null && offset < data.words() && image.words() > 0;
        usedUserData |= fromUser;
        for (LeafPlan part : plan.leaves()) {
            Leaf leaf = part.leaf();
            Styling.Source source = styling.next(leaf.type(), triesModes && isArgument && part.mayBeMode());
            for (int word = 0; word < image.words(); word++) {
                BigInteger code = part.framing(word == image.words() - 1);
                if (code == null && data != null && fromUser && !leaf.sideChannel()) {
                    code = leaf.bitsIn(data, (int) ((offset + word) % data.words()));
                }
                if (code == null) {
                    code = isArgument ? control(part) : constrained(part, source);
                }
                if (code == null) {
                    source.codes().draw(draft.dice()).storeIn(image, word, leaf.lowBit(), leaf.width());
                } else {
                    leaf.store(image, word, code);
                }
            }
        }
    }

    /** A flag, an enum or a bounded argument is a length or a mode, and must not move in step with the data. */
    private @Nullable BigInteger control(LeafPlan part) {
        Bound bound = part.bound();
        if (!part.choices().isEmpty()) {
            return controlDice.pick(part.legalChoices());
        }
        if (bound != null) {
            boolean isMode =
                    !bound.type().isFloat() && bound.max().subtract(bound.min()).compareTo(WIDEST_MODE) < 0;
            Dice dice = isMode ? controlDice : draft.dice();
            return dice.oneIn(3) ? bound.max() : bound.draw(dice);
        }
        if (part.leaf().width() > 1) {
            return null;
        }
        // The shift keeps a combination from always meeting the same style.
        return BigInteger.valueOf(
                hold != CallSequences.FREE && flagsSeen < FLAGS_COUNTED
                        ? ((hold ^ (hold >> FLAGS_COUNTED)) >> flagsSeen++) & 1
                        : controlDice.below(2));
    }

    /** A code that keeps to the data's range or enum, or null if any will do. */
    private @Nullable BigInteger constrained(LeafPlan part, Styling.Source source) {
        Dice dice = draft.dice();
        Bound bound = part.bound();
        if (!part.choices().isEmpty()) {
            return dice.pick(part.legalChoices());
        }
        if (bound == null) {
            return null;
        }
        DataStyle style = source.style();
        if (style == DataStyle.ALL_MAX || style == DataStyle.ALL_MIN || style == DataStyle.LIMITS) {
            boolean high = style == DataStyle.LIMITS ? dice.oneIn(2) : style == DataStyle.ALL_MAX;
            return high ? bound.max() : bound.min();
        }
        BigInteger code = bound.type()
                .storage()
                .fromBits(source.codes().draw(dice).exact())
                .raw();
        return bound.contains(code) ? code : bound.draw(dice);
    }
}
