package org.hlscosim.kernels.vmac;

import java.util.ArrayList;
import java.util.List;
import org.hlscosim.axi.Burst.Direction;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.stimulus.Draft;
import org.hlscosim.model.timing.Access;
import org.hlscosim.model.timing.Constant;
import org.hlscosim.model.timing.Cost;
import org.hlscosim.model.timing.Schedule;
import org.hlscosim.model.timing.Sequencer;

/**
 * The twin's loops. Two reads of one bundle in a loop defeat burst inference, so every word is a request of its own.
 * B's slot is part of the II, and stays empty when B is not read.
 */
record VmacSchedule(VmacConfig config) implements Schedule {
    private static final Constant CALL =
            new Constant("call", 22, "start and finish of a call; from a Vitis trace at one lane");
    private static final Constant ROW = new Constant("row", 7, "depth of each_word; from the same trace");
    private static final Constant TRIP = new Constant("trip", 18, "II of each_word; from the same trace");
    private static final Constant ALPHA = new Constant("alpha", 10, "fetching a row's alpha; assumed");

    private static final Access READ_A = eachTrip(Direction.READ, 0);
    private static final Access READ_B = eachTrip(Direction.READ, 2);
    private static final Access WRITE_Y = eachTrip(Direction.WRITE, Access.END_OF_TRIP);

    private static Access eachTrip(Direction direction, int offset) {
        return new Access(VmacDesign.MEMORY, direction, Access.Pattern.WORD_EACH_TRIP, offset);
    }

    @Override
    public List<Constant> constants() {
        return List.of(CALL, ROW, TRIP, ALPHA);
    }

    /** A, B, Y and alpha lie densely one after another, with A at 0: {@code b_addr=0} alone makes B the same as A. */
    @Override
    public void shapeTypicalCall(Draft draft) {
        Op op = Op.values()[(int) draft.integer("op", Op.INNER_PROD.ordinal())];
        int rows = (int) draft.integer("n_rows", 8);
        int columns = (int) draft.integer("n_cols", Math.min(16, config.maxColumns()));
        boolean reduce = draft.flag("reduce", columns <= config.maxColumns());
        boolean direct = draft.flag("al_direct", true);
        Workload workload = new Workload(op, reduce, rows, columns, op == Op.SCALAR_MULT && !direct);
        long rowWords = config.wordsFor(columns);
        Rows a = place(draft, "a", 0, rowWords);
        Rows b = place(draft, "b", rows * rowWords, a.wordsApart());
        Rows y = place(draft, "y", 2L * rows * rowWords, rowWords);
        long afterY = (2L * rows + workload.rowsOfY()) * rowWords * config.lanes();
        draft.integer("al_re", 0);
        draft.integer("al_im", 0);
        long alpha = draft.integer("al_addr", workload.readsAlpha() ? afterY : 0);
        long alphaStride = draft.integer("al_stride", workload.readsAlpha() ? 1 : 0);
        draft.memory(VmacDesign.MEMORY, new Layout(config, workload, a, b, y, alpha, alphaStride).wordsNeeded());
    }

    private Rows place(Draft draft, String operand, long firstWord, long wordsApart) {
        int lanes = config.lanes();
        return new Rows(
                draft.integer(operand + "_addr", config.wrap(firstWord * lanes)) / lanes,
                draft.integer(operand + "_rs", wordsApart * lanes) / lanes);
    }

    @Override
    public void play(Arguments arguments, Sequencer sequencer) {
        VmacCommand command = VmacCommand.decode(arguments, config, new RowPort(config, config.data()).lanes());
        int words = config.wordsFor(command.columns());
        List<Access> accesses = new ArrayList<>(List.of(READ_A));
        if (command.readsB()) {
            accesses.add(READ_B);
        }
        if (!command.reduce()) {
            accesses.add(WRITE_Y);
        }

        sequencer.idle("start", CALL.times(0.5));
        if (command.reduce()) {
            sequencer.pipeline("clear", words, Cost.ONE_CYCLE, Cost.NONE, List.of());
        }
        sequencer.loop("each_row", command.rows(), row -> {
            if (command.readsAlpha()) {
                sequencer.pipeline("read_alpha", 1, Cost.NONE, ALPHA.once(), List.of(READ_A));
            }
            sequencer.pipeline("each_word", words, TRIP.once(), ROW.once(), accesses);
        });
        if (command.reduce()) {
            sequencer.idle("first_sum", Cost.ONE_CYCLE);
            sequencer.pipeline("write_sums", words, Cost.ONE_CYCLE, Cost.NONE, List.of(WRITE_Y));
        }
        sequencer.idle("finish", CALL.times(0.5));
    }
}
