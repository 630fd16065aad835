package org.hlscosim.kernels.dmacopy;

import static org.hlscosim.axi.dma.DmaPort.LINE_BYTES;
import static org.hlscosim.axi.dma.DmaPort.MAX_BYTES;
import static org.hlscosim.axi.dma.Mram.offsetInLine;
import static org.hlscosim.kernels.dmacopy.DmaCopyDesign.DESTINATION;
import static org.hlscosim.kernels.dmacopy.DmaCopyDesign.LENGTH;
import static org.hlscosim.kernels.dmacopy.DmaCopyDesign.MEMORY;
import static org.hlscosim.kernels.dmacopy.DmaCopyDesign.SOURCE;
import static org.hlscosim.model.stimulus.LegalLayouts.fitsAnImage;

import org.hlscosim.model.stimulus.Dice;
import org.hlscosim.model.stimulus.Draft;
import org.hlscosim.model.stimulus.LegalLayouts;
import org.hlscosim.model.stimulus.Stimulus;

/** Crosses all 64 pairs of offsets with each kind of length, and places the ranges apart, touching or overlapping. */
final class DmaCopyStimulus implements Stimulus {
    private static final int OFFSET_PAIRS = LINE_BYTES * LINE_BYTES;

    /** A few cases lie beyond 16 bits of word address, at fixed places in a cycle so that no seed misses them. */
    private static final int FAR_EVERY = 125;

    private static final int FAR_BYTES = 1 << 20;

    /** Each kind lasts for one round of the offset pairs. */
    private enum Length {
        SHORT,
        NEAR_POWER_OF_TWO,
        LONGEST,
        WHOLE_LINES,
        ENDS_ON_A_LINE,
        ANY,
        AT_MOST_A_LINE,
        EMPTY_OR_ONE
    }

    private record Copy(long source, long destination, long length) implements LegalLayouts.Layout {
        @Override
        public long bytesNeeded() {
            boolean legal = fitsAnImage(source)
                    && fitsAnImage(destination)
                    && fitsAnImage(length)
                    && offsetInLine(source) + length <= MAX_BYTES
                    && (length > 0 || (offsetInLine(source) > 0 && offsetInLine(destination) > 0));
            return legal ? Math.max(source, destination) + length : LegalLayouts.ILLEGAL;
        }

        String aim() {
            boolean overlaps = Math.abs(source - destination) < length;
            return "s" + offsetInLine(source) + "-d" + offsetInLine(destination) + "-n" + length
                    + (overlaps ? "-overlap" : "");
        }
    }

    @Override
    public void shape(Draft draft) {
        LegalLayouts.find(draft, MEMORY, attempt -> propose(draft, attempt)).ifPresent(copy -> {
            draft.aimAt(copy.aim());
            LegalLayouts.memoryFor(copy, draft, MEMORY, LINE_BYTES);
        });
    }

    private static Copy propose(Draft draft, int attempt) {
        Dice dice = draft.dice();
        // What the case's own turn aims at may be illegal under the user's pins.
        long turn = attempt == 0 ? draft.index() : dice.below(Integer.MAX_VALUE);
        int sourceOffset = (int) (turn % LINE_BYTES);
        int destinationOffset = (int) ((turn / LINE_BYTES + turn) % LINE_BYTES);
        Length kind = Length.values()[(int) (turn / OFFSET_PAIRS % Length.values().length)];
        boolean firstRound = turn / OFFSET_PAIRS < Length.values().length;
        int wanted = Math.min(MAX_BYTES - sourceOffset, length(kind, destinationOffset, firstRound, dice));
        boolean mayBeEmpty = sourceOffset > 0 && destinationOffset > 0;
        long length = draft.integer(LENGTH, Math.max(mayBeEmpty ? 0 : 1, wanted));

        int lines = (int) (Math.min(Math.max(0, length), MAX_BYTES) / LINE_BYTES);
        int apart = switch (dice.below(4)) {
            case 0 -> dice.below(2);
            case 1 -> dice.below(lines + 1);
            default -> lines + dice.below(4);
        };
        boolean far = draft.index() % FAR_EVERY == FAR_EVERY - 1;
        if (far) {
            apart += FAR_BYTES / LINE_BYTES + dice.below(FAR_BYTES / LINE_BYTES);
        }
        boolean upwards = far ? draft.index() % 2 == 0 : dice.oneIn(2);
        long shift = (long) (upwards ? apart : -apart) * LINE_BYTES;
        long sourceLine = (long) dice.below(3) * LINE_BYTES + Math.max(0, -shift);
        // The address that the user has left free follows the other, so that the ranges still meet.
        if (draft.isBounded(DESTINATION)) {
            long destination = draft.integer(DESTINATION, sourceLine + shift + destinationOffset);
            return new Copy(draft.integer(SOURCE, beside(destination, -shift) + sourceOffset), destination, length);
        }
        long source = draft.integer(SOURCE, sourceLine + sourceOffset);
        return new Copy(source, draft.integer(DESTINATION, beside(source, shift) + destinationOffset), length);
    }

    /** The line that lies {@code shift} bytes from an address's own, or the first. */
    private static long beside(long address, long shift) {
        return fitsAnImage(address) ? Math.max(0, address - offsetInLine(address) + shift) : 0;
    }

    private static int length(Length kind, int destinationOffset, boolean firstRound, Dice dice) {
        return switch (kind) {
            case SHORT -> dice.between(1, 4 * LINE_BYTES);
            case NEAR_POWER_OF_TWO -> (1 << dice.between(5, 11)) + dice.between(-LINE_BYTES, 2 * LINE_BYTES);
            case LONGEST -> MAX_BYTES - (firstRound ? 0 : dice.below(2 * LINE_BYTES));
            case WHOLE_LINES -> LINE_BYTES * dice.anyMagnitude(MAX_BYTES / LINE_BYTES);
            case ENDS_ON_A_LINE -> LINE_BYTES * dice.anyMagnitude(MAX_BYTES / LINE_BYTES) - destinationOffset;
            case ANY -> dice.between(1, MAX_BYTES);
            case AT_MOST_A_LINE -> dice.between(1, LINE_BYTES);
            case EMPTY_OR_ONE -> dice.below(2);
        };
    }
}
