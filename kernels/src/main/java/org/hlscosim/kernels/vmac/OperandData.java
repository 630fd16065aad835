package org.hlscosim.kernels.vmac;

import java.util.List;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.stimulus.Code;
import org.hlscosim.model.stimulus.Codes;
import org.hlscosim.model.stimulus.Dice;
import org.hlscosim.model.stimulus.Draft;

/** The values of a generated case: those of A, and those of its partner, which is B or alpha. */
record OperandData(Parts a, Parts partner) {
    /** The distributions of an operand's real and imaginary parts. */
    record Parts(Codes re, Codes im) {
        static Parts both(Codes codes) {
            return new Parts(codes, codes);
        }

        Parts swapped() {
            return new Parts(im, re);
        }
    }

    private static final Codes UNITS = dice -> Code.of(dice.between(-1, 1));

    static OperandData any(VmacConfig config, Op op, Draft draft) {
        Dice dice = draft.dice();
        FixedFormat data = config.data();
        int fractionBits = data.fractionBits();
        switch (dice.below(8)) {
            case 0 -> {
                draft.aimAt("ties");
                // Every product is a multiple of half a result's last bit.
                int zeros = Math.max(0, fractionBits - 1);
                return new OperandData(
                        Parts.both(Codes.coarse(zeros / 2, 3)), Parts.both(Codes.coarse(zeros - zeros / 2, 3)));
            }
            case 1 -> {
                draft.aimAt("near-ties");
                return new OperandData(Parts.both(Codes.nearTies(fractionBits)), Parts.both(UNITS));
            }
            case 2 -> {
                draft.aimAt("limits");
                return atOutputLimits(config, op, dice);
            }
            case 3 -> {
                draft.aimAt("edges");
                return alike(Codes.edges(data));
            }
            case 4 -> {
                draft.aimAt("mixed");
                return new OperandData(
                        new Parts(Codes.anyFor(data, dice), Codes.anyFor(data, dice)),
                        new Parts(Codes.anyFor(data, dice), Codes.anyFor(data, dice)));
            }
            case 5 -> {
                draft.aimAt("full-range");
                return alike(Codes.within(data.width()));
            }
            default -> {
                draft.aimAt("in-range");
                // Saturation would hide the low bits of larger results.
                int outputBits = config.output().width();
                int bits = op == Op.SUM ? outputBits : (outputBits + fractionBits) / 2;
                return alike(Codes.within(Math.min(data.width(), bits - dice.below(3))));
            }
        }
    }

    /** The same extreme term in every row, of either sign. */
    static OperandData worstCase(VmacConfig config, Draft draft) {
        draft.aimAt("worst-case-sum");
        List<Codes> limits = List.of(Codes.minimum(config.data()), Codes.maximum(config.data()));
        Dice dice = draft.dice();
        Parts a = Parts.both(dice.pick(limits));
        return new OperandData(a, dice.oneIn(2) ? a : new Parts(dice.pick(limits), dice.pick(limits)));
    }

    private static OperandData alike(Codes codes) {
        return new OperandData(Parts.both(codes), Parts.both(codes));
    }

    /** Results on and next to the output's limits, some of which only rounding carries over. */
    private static OperandData atOutputLimits(VmacConfig config, Op op, Dice dice) {
        FixedFormat data = config.data();
        int outputBits = config.output().width();
        int reachable = Math.min(outputBits, data.width());
        Codes limits = Codes.nearLimits(reachable);
        if (op == Op.SUM) {
            return new OperandData(Parts.both(limits), Parts.both(outputBits > reachable ? limits : UNITS));
        }
        // The partner is a power of two that scales A's limit to the output's, and a unit that brings in a tie.
        int scale = Math.min(data.fractionBits() + outputBits - reachable, data.width() - 1);
        Codes gain = roll -> new Code(roll.oneIn(2) ? 1 : -1, scale, 0);
        Parts a = new Parts(limits, Codes.nearTies(data.fractionBits()));
        return new OperandData(dice.oneIn(2) ? a : a.swapped(), new Parts(gain, UNITS));
    }

    /** Writes the operands over the memory's noise, and sets the direct alpha. */
    void fill(MemoryImage memory, Layout layout, Draft draft) {
        Dice dice = draft.dice();
        Workload workload = layout.workload();
        draft.code("al_re", partner.re().draw(dice));
        draft.code("al_im", partner.im().draw(dice));
        fillRows(memory, layout, layout.b(), workload.rowsOfB(), partner, dice);
        fillRows(memory, layout, layout.a(), workload.rows(), a, dice);
        int lanes = layout.config().lanes();
        for (int row = 0; workload.readsAlpha() && row < distinct(workload.rows(), layout.alphaStride()); row++) {
            long element = layout.alphaElement() + row * layout.alphaStride();
            put(memory, layout.config(), Math.floorDiv(element, lanes), Math.floorMod(element, lanes), partner, dice);
        }
    }

    private static void fillRows(MemoryImage memory, Layout layout, Rows rows, int count, Parts parts, Dice dice) {
        VmacConfig config = layout.config();
        for (int row = 0; row < distinct(count, rows.wordsApart()); row++) {
            for (int column = 0; column < layout.workload().columns(); column++) {
                long word = config.wrap(rows.start(row) + column / config.lanes());
                put(memory, config, word, column % config.lanes(), parts, dice);
            }
        }
    }

    private static int distinct(int rows, long stride) {
        return stride == 0 ? Math.min(rows, 1) : rows;
    }

    private static void put(MemoryImage memory, VmacConfig config, long word, int lane, Parts parts, Dice dice) {
        if (word >= 0 && word < memory.words()) {
            int width = config.data().width();
            parts.re().draw(dice).storeIn(memory, (int) word, 2 * lane * width, width);
            parts.im().draw(dice).storeIn(memory, (int) word, (2 * lane + 1) * width, width);
        }
    }
}
