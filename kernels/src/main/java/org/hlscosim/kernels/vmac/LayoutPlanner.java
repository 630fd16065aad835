package org.hlscosim.kernels.vmac;

import java.util.List;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.stimulus.Dice;
import org.hlscosim.model.stimulus.Draft;

/** Chooses the addresses and strides of one generated case. */
final class LayoutPlanner {
    private static final List<String> ALIGNED = List.of("a_addr", "a_rs", "b_addr", "b_rs", "y_addr", "y_rs");
    private static final int MISALIGNED_EVERY = 16;
    private static final int FAR_WORDS = 1 << 16;
    private static final int FAR_BYTES_AT_MOST = 1 << 22;
    private static final int WRAPPING_WORDS_AT_MOST = 1 << 10;

    private final VmacConfig config;
    private final Workload workload;
    private final Draft draft;
    private final Dice dice;
    private final int rowWords;
    private String misaligned = "";
    private long freeWord;

    LayoutPlanner(VmacConfig config, Workload workload, Draft draft) {
        this.config = config;
        this.workload = workload;
        this.draft = draft;
        dice = draft.dice();
        rowWords = config.wordsFor(workload.columns());
    }

    Layout plan(Extreme extreme) {
        if (extreme == Extreme.NONE && config.lanes() > 1 && draft.index() % MISALIGNED_EVERY == 10) {
            misaligned = ALIGNED.get((int) (draft.index() / MISALIGNED_EVERY % ALIGNED.size()));
        }
        boolean resultFirst = dice.oneIn(3);
        Rows early = resultFirst ? allocate(workload.rowsOfY(), extreme) : null;
        Rows a = settle("a", allocate(workload.rows(), extreme));
        Rows b = settle("b", extreme == Extreme.NONE ? placeB(a) : allocate(workload.rowsOfB(), extreme));
        Rows apart = early == null ? allocate(workload.rowsOfY(), extreme) : early;
        Rows y = settle("y", extreme == Extreme.NONE ? placeY(a, b, apart) : apart);
        return withAlpha(a, b, y, extreme);
    }

    /** A region of its own, with dense, padded, overlapping, repeated or descending rows. */
    private Rows allocate(int rows, Extreme extreme) {
        long stride = extreme == Extreme.NONE ? anyStride() : extremeStride(extreme);
        if (dice.oneIn(4)) {
            stride = -stride;
        }
        long span = Math.abs(stride) * Math.max(0, rows - 1);
        long start = freeWord + dice.below(2);
        freeWord = start + span + rowWords;
        if (extreme == Extreme.FAR) {
            // The regions interleave, so that one long stride's worth of memory holds all three.
            freeWord = start + rowWords;
        }
        if (config.addressSpace() <= WRAPPING_WORDS_AT_MOST && dice.oneIn(8)) {
            return new Rows(dice.below(2), -Math.abs(stride));
        }
        return new Rows(stride < 0 ? start + span : start, stride);
    }

    private long anyStride() {
        return switch (dice.below(8)) {
            case 0 -> 0;
            case 1 -> dice.below(rowWords + 1);
            case 2, 3 -> rowWords + dice.between(1, 3);
            default -> rowWords;
        };
    }

    private long extremeStride(Extreme extreme) {
        if (extreme == Extreme.FAR && workload.rows() <= 2) {
            return Math.min(FAR_WORDS, FAR_BYTES_AT_MOST / MemoryImage.bytesPerWord(config.wordBits())) + 16L;
        }
        return extreme == Extreme.LONG_SUM || extreme == Extreme.TALL ? 0 : rowWords;
    }

    private Rows placeB(Rows a) {
        switch (dice.below(8)) {
            case 0, 1 -> {
                draft.aimAt("ab-eq");
                return a;
            }
            case 2 -> {
                draft.aimAt("same-base");
                Rows b = new Rows(a.firstWord(), Math.abs(a.wordsApart()) + 1);
                freeWord = Math.max(freeWord, b.start(Math.max(0, workload.rowsOfB() - 1)) + rowWords);
                return b;
            }
            default -> {
                // Where B is unused, its address must not matter.
                return workload.rowsOfB() == 0
                        ? new Rows(dice.bits(), dice.bits())
                        : allocate(workload.rows(), Extreme.NONE);
            }
        }
    }

    private Rows placeY(Rows a, Rows b, Rows apart) {
        Rows operand = workload.rowsOfB() > 0 && dice.oneIn(2) ? b : a;
        switch (dice.below(8)) {
            case 0 -> {
                draft.aimAt("in-place");
                return operand;
            }
            case 1, 2 -> {
                draft.aimAt("overlap");
                long lowest = Math.min(operand.start(0), operand.start(Math.max(0, workload.rows() - 1)));
                long shift = dice.oneIn(4) && lowest > 0 ? -1 : dice.between(1, rowWords + 1);
                return new Rows(operand.firstWord() + shift, operand.wordsApart());
            }
            default -> {
                return apart;
            }
        }
    }

    private Layout withAlpha(Rows a, Rows b, Rows y, Extreme extreme) {
        long wantedStride = extreme == Extreme.NONE ? dice.between(-3, 3) : 0;
        long wantedElement = freeWord * config.lanes();
        if (!workload.readsAlpha()) {
            wantedElement = dice.bits();
        } else if (extreme == Extreme.NONE && dice.oneIn(4)) {
            draft.aimAt("alpha-in-y");
            wantedElement = y.firstWord() * config.lanes();
        }
        long stride = draft.integer("al_stride", asStride(wantedStride));
        long descent = Math.max(0, -stride * Math.max(0, workload.rows() - 1));
        long element =
                draft.integer("al_addr", config.wrap(Math.max(descent, wantedElement + dice.below(config.lanes()))));
        if (element < descent && !draft.isBounded("al_stride")) {
            stride = draft.integer("al_stride", 0);
        }
        return new Layout(config, workload, a, b, y, element, stride);
    }

    /** Turns words into the arguments' elements, cut to the address width, and reads back what the user lets stand. */
    private Rows settle(String operand, Rows wanted) {
        long stride = argument(operand + "_rs", asStride(wanted.wordsApart() * config.lanes()));
        int rows = operand.equals("y") ? workload.rowsOfY() : workload.rows();
        long firstWord = wanted.firstWord();
        if (stride != wanted.wordsApart()) {
            // A stride that is not the planned one needs room of its own.
            long span = Math.abs(stride) * Math.max(0, rows - 1);
            firstWord = freeWord + (stride < 0 ? span : 0);
            freeWord += operand.equals("b") && workload.rowsOfB() == 0 ? 0 : span + rowWords;
        }
        return new Rows(argument(operand + "_addr", config.wrap(firstWord * config.lanes())), stride);
    }

    private long argument(String name, long elements) {
        long offset = 0;
        if (name.equals(misaligned) && !draft.isBounded(name)) {
            draft.aimAt("misaligned-" + name);
            int laneBits = Math.min(config.addressBits(), Integer.numberOfTrailingZeros(config.lanes()));
            offset = 1L << (draft.index() / MISALIGNED_EVERY / ALIGNED.size() % laneBits);
        }
        long wanted = name.endsWith("_rs") ? asStride(elements + offset) : elements + offset;
        return Math.floorDiv(draft.multiple(name, wanted, config.lanes()), config.lanes());
    }

    private long asStride(long elements) {
        return elements << -config.addressBits() >> -config.addressBits();
    }
}
