package org.hlscosim.golden.typed;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.stimulus.Code;
import org.hlscosim.model.stimulus.Codes;
import org.hlscosim.model.stimulus.Dice;
import org.hlscosim.model.stimulus.Draft;

/**
 * Gives each number of one case its distribution. Ties and overflows need the operands to conspire, but a fault may also
 * need a small mode beside large data, or one operand at each limit. So a style's visits take turns at each.
 */
final class Styling {
    /** What an integer without a range may be if it is a mode, a shift or a count, the likeliest first. */
    private static final int[] MODES = Stream.of(
                    IntStream.of(1, 2, 3, 0, 4, 5, 6, 7, 8, 16, -1, 32),
                    IntStream.rangeClosed(9, 15),
                    IntStream.of(24, 31, 64, 63, 128, 255, 256))
            .flatMapToInt(part -> part)
            .toArray();

    private static final int LIKELY_MODES = 4;

    private enum Manner {
        TOGETHER,
        ONE_MODE,
        APART
    }

    private static final Manner[] MANNERS = {Manner.TOGETHER, Manner.ONE_MODE, Manner.APART, Manner.ONE_MODE};

    private final DataStyle style;
    private final double coarseness;
    private final Dice dice;
    private final Manner manner;
    private final long modePosition;
    private final int mode;
    private int integersSeen;

    /** {@code integers} counts the numbers for which {@link #next} will be told that they may be a mode. */
    Styling(CallSequences sequences, Draft draft, int integers) {
        long index = draft.index();
        long turn = sequences.styleTurn(index);
        coarseness = sequences.coarseness(index);
        style = Double.isNaN(coarseness) ? sequences.styleOf(index, turn) : DataStyle.COARSE;
        dice = draft.sharedDice(turn);
        long visit = DataStyle.visitsBefore(turn);
        long readOut = sequences.readOut(index);
        boolean plain = Double.isNaN(coarseness) && !sequences.holdsStyle(index);
        manner = plain
                ? MANNERS[(int) (visit % MANNERS.length)]
                : readOut == CallSequences.FREE ? Manner.TOGETHER : Manner.ONE_MODE;
        long round = plain ? sequences.callsInStyle(visit / 2, index) : Math.max(0, readOut);
        modePosition = round % Math.max(1, integers);
        mode = MODES[(int) (round / Math.max(1, integers) % MODES.length)];
    }

    DataStyle style() {
        return style;
    }

    /** A number's style, and the codes that it gives. */
    record Source(DataStyle style, Codes codes) {}

    /** The source of the case's next number. */
    Source next(ScalarType type, boolean mayBeMode) {
        if (mayBeMode && integersSeen++ == modePosition && manner == Manner.ONE_MODE) {
            return new Source(DataStyle.TINY, Codes.constant(Code.of(mode)));
        }
        if (mayBeMode && manner == Manner.APART && !dice.oneIn(3)) {
            return new Source(
                    DataStyle.TINY, roll -> Code.of(MODES[roll.below(roll.oneIn(4) ? MODES.length : LIKELY_MODES)]));
        }
        DataStyle own = manner == Manner.APART ? style.apart(dice) : style;
        return new Source(
                own,
                Double.isNaN(coarseness) || type.isFloat()
                        ? own.of(type, dice)
                        : DataStyle.coarse(type.storage(), coarseness));
    }
}
