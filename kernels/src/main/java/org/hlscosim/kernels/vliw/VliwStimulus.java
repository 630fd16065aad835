package org.hlscosim.kernels.vliw;

import static org.hlscosim.kernels.vliw.Slots.MAX_INSTRUCTIONS;
import static org.hlscosim.kernels.vliw.VliwDesign.COUNT;
import static org.hlscosim.kernels.vliw.VliwDesign.INPUT;
import static org.hlscosim.kernels.vliw.VliwDesign.MEMORY;
import static org.hlscosim.kernels.vliw.VliwDesign.OUTPUT;
import static org.hlscosim.model.stimulus.LegalLayouts.fitsAnImage;

import java.util.List;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.stimulus.Dice;
import org.hlscosim.model.stimulus.Draft;
import org.hlscosim.model.stimulus.LegalLayouts;
import org.hlscosim.model.stimulus.Stimulus;

/** Legal bundles in every assignment, with absent records in every position, and the output on either side. */
final class VliwStimulus implements Stimulus {
    /** Cases this early hold one or two bundles. */
    private static final int TINY_CASES = 64;

    /** The large cases come at fixed places in a cycle, so that no seed misses them. */
    private static final int CYCLE = 1000;

    private static final int FAR_CASE = 200;
    private static final int EVERY_COMBINATION_CASE = 300;

    /** More than 16 bits can count, and more bundles than there are combinations. */
    private static final int MANY = 1 << 16;

    private record Ranges(long input, long output, long count) implements LegalLayouts.Layout {
        @Override
        public long bytesNeeded() {
            boolean legal = fitsAnImage(input)
                    && fitsAnImage(output)
                    && fitsAnImage(count)
                    && !VliwGolden.overlap(input, output, count);
            return legal
                    ? Long.BYTES * Math.max(input + MAX_INSTRUCTIONS * count, output + count)
                    : LegalLayouts.ILLEGAL;
        }
    }

    @Override
    public void shape(Draft draft) {
        LegalLayouts.find(draft, MEMORY, attempt -> propose(draft, attempt)).ifPresent(ranges -> fill(draft, ranges));
    }

    private static Ranges propose(Draft draft, int attempt) {
        Dice dice = draft.dice();
        long turn = attempt == 0 ? draft.index() % CYCLE : 0;
        int ordinary = turn != FAR_CASE && dice.oneIn(32) ? 0 : dice.anyMagnitude(draft.index() < TINY_CASES ? 2 : 24);
        long count = draft.integer(COUNT, turn == EVERY_COMBINATION_CASE ? MANY + dice.between(1, 9) : ordinary);
        long start = (turn == FAR_CASE ? 2L * MANY + dice.below(MANY) : 0) + dice.below(4);
        long gap = dice.oneIn(2) ? 0 : dice.below(5);
        // The second range follows wherever the first has come to lie.
        if (dice.oneIn(2)) {
            long input = draft.integer(INPUT, start);
            return new Ranges(input, draft.integer(OUTPUT, after(input, MAX_INSTRUCTIONS * count, gap)), count);
        }
        long output = draft.integer(OUTPUT, start);
        return new Ranges(draft.integer(INPUT, after(output, count, gap)), output, count);
    }

    private static long after(long address, long words, long gap) {
        return fitsAnImage(address) && fitsAnImage(words) ? address + words + gap : 0;
    }

    private static void fill(Draft draft, Ranges ranges) {
        Dice dice = draft.dice();
        boolean systematic = ranges.count() > MANY;
        draft.aimAt(systematic ? "every-combination" : ranges.count() + "-bundles");
        MemoryImage memory = LegalLayouts.memoryFor(ranges, draft, MEMORY, Long.BYTES);
        LegalBundles bundles = new LegalBundles(dice);
        int word = (int) ranges.input();
        for (long bundle = 0; bundle < ranges.count(); bundle++) {
            List<Instruction> instructions = systematic ? bundles.nextCombination() : bundles.any();
            int placed = 0;
            for (int left = MAX_INSTRUCTIONS; left > 0; left--) {
                boolean present = dice.below(left) < instructions.size() - placed;
                memory.setBits(
                        word++,
                        0,
                        Long.SIZE,
                        present ? instructions.get(placed++).toRecord() : 0);
            }
        }
    }
}
