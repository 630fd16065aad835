package org.hlscosim.kernels.vmac;

import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.stimulus.Dice;
import org.hlscosim.model.stimulus.Draft;
import org.hlscosim.model.stimulus.Stimulus;

/** Draws a shape, a layout and data independently, so that the edges of each meet those of the others. */
record VmacStimulus(VmacConfig config) implements Stimulus {
    /** Cases this early stay tiny. */
    private static final int TINY_CASES = 64;

    /** The few cases that are long, wide or far away come at fixed places in a cycle, so that no seed misses them. */
    private static final int CYCLE = 1000;

    @Override
    public void shape(Draft draft) {
        Dice dice = draft.dice();
        Extreme extreme = Extreme.at((int) (draft.index() % CYCLE));
        Op op = Op.values()[(int) draft.integer("op", extreme == Extreme.NONE ? dice.below(3) : draft.index() % 3)];
        boolean reduce = draft.flag("reduce", extreme.reduces(dice));
        int rows = (int) draft.integer("n_rows", rows(draft, extreme, op));
        int columns = (int) draft.integer("n_cols", columns(draft, extreme, reduce));
        if (columns > config.maxColumns() && !draft.isBounded("reduce")) {
            reduce = draft.flag("reduce", false);
        }
        boolean direct = draft.flag("al_direct", dice.oneIn(2));

        Workload workload = new Workload(op, reduce, rows, columns, op == Op.SCALAR_MULT && !direct);
        OperandData data =
                extreme == Extreme.LONG_SUM ? OperandData.worstCase(config, draft) : OperandData.any(config, op, draft);
        Layout layout = new LayoutPlanner(config, workload, draft).plan(extreme);
        MemoryImage memory = draft.memory(VmacDesign.MEMORY, layout.wordsNeeded() + dice.below(3));
        data.fill(memory, layout, draft);
    }

    private int rows(Draft draft, Extreme extreme, Op op) {
        Dice dice = draft.dice();
        return switch (extreme) {
            case LONG_SUM -> rowsToFillAccumulator(op, dice);
            case TALL -> VmacDesign.MAX_EXTENT - dice.below(3);
            case WIDE, FULL_REDUCTION, FAR -> dice.between(1, 2);
            case NONE -> dice.oneIn(24) ? 0 : dice.anyMagnitude(draft.index() < TINY_CASES ? 3 : 20);
        };
    }

    /** Between a quarter of, and four times, the rows after which worst-case terms wrap the accumulator. */
    private int rowsToFillAccumulator(Op op, Dice dice) {
        int width = config.data().width();
        int termBits = op == Op.SUM ? width + config.data().fractionBits() : 2 * width - 1;
        int headroom = Math.max(0, Math.min(16, config.accumulator().width() - 1 - termBits + dice.between(-2, 1)));
        return Math.min(VmacDesign.MAX_EXTENT, (1 << headroom) + dice.below(1 << headroom) + 1);
    }

    private int columns(Draft draft, Extreme extreme, boolean reduce) {
        Dice dice = draft.dice();
        int lanes = config.lanes();
        int wanted = switch (extreme) {
            case LONG_SUM, TALL, FAR -> dice.between(1, 2);
            case WIDE -> VmacDesign.MAX_EXTENT - dice.below(2 * lanes);
            case FULL_REDUCTION -> Math.max(1, config.maxColumns() - dice.below(2));
            case NONE -> {
                int words = dice.anyMagnitude(draft.index() < TINY_CASES ? 2 : 6);
                yield dice.oneIn(24) ? 0 : words * lanes - (dice.oneIn(2) ? 0 : dice.below(lanes));
            }
        };
        return Math.min(wanted, reduce ? Math.min(config.maxColumns(), VmacDesign.MAX_EXTENT) : VmacDesign.MAX_EXTENT);
    }
}
