package org.hlscosim.kernels.matmul;

import static org.hlscosim.kernels.matmul.MatmulDesign.MEMORY;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import org.hlscosim.axi.Burst.Direction;
import org.hlscosim.kernels.tiling.Tile;
import org.hlscosim.kernels.tiling.Tiling;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.stimulus.Draft;
import org.hlscosim.model.timing.Access;
import org.hlscosim.model.timing.Constant;
import org.hlscosim.model.timing.Cost;
import org.hlscosim.model.timing.Schedule;
import org.hlscosim.model.timing.Sequencer;

/**
 * The loops of both twins. Each is one engine that takes every minion's tiles in turn, so the shires change only the
 * order. A stride or a condition defeats burst inference in each of their loads and stores.
 *
 * @param hostArguments chooses the arguments that only one of the kernels has
 */
record MatmulSchedule(Storage storage, int wordBits, Consumer<Draft> hostArguments) implements Schedule {
    private static final Constant CALL = new Constant("call", 20, "start and finish of a call; assumed");
    private static final Constant MOVE = new Constant("move", 10, "depth of a loop that loads or stores; assumed");
    private static final Constant MAC = new Constant("mac", 1, "II of a row's 16 multiply-adds; as the pragma asks");
    private static final BigInteger TYPICAL_SIDE = BigInteger.valueOf(4L * Tiling.SIDE);

    @Override
    public List<Constant> constants() {
        return List.of(CALL, MOVE, MAC);
    }

    /** A, B and C lie one after another, with the least strides. */
    @Override
    public void shapeTypicalCall(Draft draft) {
        hostArguments.accept(draft);
        draft.integer("n_shires", 1);
        BigInteger m = draft.code("m", TYPICAL_SIDE);
        BigInteger n = draft.code("n", TYPICAL_SIDE);
        BigInteger k = draft.code("k", TYPICAL_SIDE);
        BigInteger end = place(draft, "a", BigInteger.ZERO, m, storage.rowBytes(storage.a(), k));
        end = place(draft, "b", end, k, storage.rowBytes(storage.b(), n));
        end = place(draft, "c", end, m, storage.rowBytes(storage.c(), n));
        long bytes = end.min(BigInteger.ONE.shiftLeft(Long.SIZE - 2)).longValue();
        draft.memory(MEMORY, Tiling.divideUp(bytes, wordBits / Byte.SIZE));
    }

    /** Returns the first byte after everything that is placed so far. */
    private static BigInteger place(Draft draft, String letter, BigInteger free, BigInteger rows, BigInteger rowBytes) {
        BigInteger address = draft.code(letter + "_addr", Storage.roundUp(free, Storage.ALIGNMENT));
        BigInteger stride = draft.code("ld" + letter, Storage.roundUp(rowBytes, Storage.ALIGNMENT));
        return free.max(new Span(letter, address, stride, rows, rowBytes).end());
    }

    @Override
    public void play(Arguments arguments, Sequencer sequencer) {
        Tiling tiling = new Tiling(arguments.integer("m"), arguments.integer("n"));
        long k = arguments.integer("k");
        sequencer.idle("start", CALL.times(0.5));
        sequencer.loop("each_tile", tiling.tileCount(), number -> playTile(tiling.tile(number), k, sequencer));
        // A row of nibbles that ends within a byte reads that byte back. The golden does so after all its loads.
        while (sequencer.nextRequest(MEMORY).isPresent()) {
            sequencer.pipeline("keep_nibble", 1, Cost.ONE_CYCLE, Cost.NONE, lineEachTrip(Direction.READ));
        }
        sequencer.idle("finish", CALL.times(0.5));
    }

    private void playTile(Tile tile, long k, Sequencer sequencer) {
        if (!storage.wholeLines()) {
            sequencer.pipeline("clear", tile.rows(), Cost.ONE_CYCLE, Cost.NONE, List.of());
        }
        sequencer.loop("each_slice", Tiling.divideUp(k, Tiling.SIDE), slice -> {
            long steps = Math.min(Tiling.SIDE, k - slice * Tiling.SIDE);
            move(sequencer, "load_a", Direction.READ, storage.a(), tile.rows(), steps);
            move(sequencer, "load_b", Direction.READ, storage.b(), steps, tile.columns());
            sequencer.pipeline("multiply", steps * tile.rows(), MAC.once(), Cost.NONE, List.of());
        });
        if (!storage.wholeLines()) {
            sequencer.pipeline("cast", (long) tile.rows() * tile.columns(), Cost.ONE_CYCLE, Cost.NONE, List.of());
        }
        move(sequencer, "store_c", Direction.WRITE, storage.c(), tile.rows(), tile.columns());
    }

    /** Whole lines move one a trip. Otherwise each row is a loop, with a trip for each word-sized piece of an element. */
    private void move(
            Sequencer sequencer, String name, Direction direction, Storage.Slot slot, long rows, long columns) {
        if (storage.wholeLines()) {
            sequencer.pipeline(name, rows, Cost.ONE_CYCLE, MOVE.once(), lineEachTrip(direction));
            return;
        }
        long pieces = columns * Tiling.divideUp(slot.container().bits(), wordBits);
        List<Access> line = List.of(new Access(MEMORY, direction, Access.Pattern.REQUEST_BY_WORDS, 0));
        for (long row = 0; row < rows; row++) {
            sequencer.pipeline(name, pieces, Cost.ONE_CYCLE, MOVE.once(), line);
        }
    }

    private static List<Access> lineEachTrip(Direction direction) {
        return List.of(new Access(MEMORY, direction, Access.Pattern.WORD_EACH_TRIP, 0));
    }
}
