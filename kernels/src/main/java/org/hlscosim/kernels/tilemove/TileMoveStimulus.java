package org.hlscosim.kernels.tilemove;

import static org.hlscosim.kernels.tilemove.TileCommand.MAX_ELEMENTS;
import static org.hlscosim.kernels.tilemove.TileMoveDesign.MEMORY;

import java.util.Arrays;
import java.util.List;
import org.hlscosim.axi.MAxiMaster;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.axi.tile.TilePort;
import org.hlscosim.kernels.tilemove.TilePlanner.Indices;
import org.hlscosim.kernels.tilemove.TilePlanner.Placement;
import org.hlscosim.model.stimulus.Dice;
import org.hlscosim.model.stimulus.Draft;
import org.hlscosim.model.stimulus.LegalLayouts;
import org.hlscosim.model.stimulus.Stimulus;

/** Draws an op and a shape, has them laid out, and writes indices that stay inside the memory. */
final class TileMoveStimulus implements Stimulus {
    /** Cases this early stay tiny. */
    private static final int TINY_CASES = 64;

    /** The few large cases come at fixed places in a cycle, once for each op, so that no seed misses them. */
    private static final int CYCLE = 1000;

    private static final int FIRST_LARGE_CASE = 200;
    private static final List<Shape> LARGE = List.of(
            new Shape(1, MAX_ELEMENTS, Placement.APART),
            new Shape(MAX_ELEMENTS, 1, Placement.APART),
            new Shape(2, MAX_ELEMENTS / 2, Placement.APART),
            new Shape(127, 258, Placement.OVERLAPPING),
            new Shape(3, 5, Placement.FAR_BASES),
            new Shape(2, 3, Placement.FAR_STRIDES),
            new Shape(33, 3, Placement.FAR_STRIDES));

    private record Shape(int rows, int columns, Placement placement) {}

    private final TileConfig config;
    private final List<Op> ops;

    TileMoveStimulus(TileConfig config) {
        this.config = config;
        ops = Arrays.stream(Op.values()).filter(config::supports).toList();
    }

    @Override
    public void shape(Draft draft) {
        LegalLayouts.find(draft, MEMORY, attempt -> propose(draft, attempt)).ifPresent(plan -> {
            draft.aimAt(plan.aim());
            MemoryImage memory = LegalLayouts.memoryFor(plan, draft, MEMORY, config.wordBits() / Byte.SIZE);
            Indices indices = plan.indices();
            if (indices != null) {
                write(indices, new TilePort(new MAxiMaster(MEMORY, memory), config.index()), draft.dice());
            }
        });
    }

    private TilePlanner propose(Draft draft, int attempt) {
        Op wanted = ops.get((int) ((draft.index() + attempt) % ops.size()));
        Op op = Op.values()[(int) draft.integer("op", wanted.ordinal())];
        long large = Math.floorDiv(draft.index() % CYCLE - FIRST_LARGE_CASE, ops.size());
        Shape shape = attempt == 0 && large >= 0 && large < LARGE.size() ? LARGE.get((int) large) : ordinary(draft);
        long rows = draft.integer("rows", shape.rows());
        long columns = draft.integer("cols", fitted(shape.columns(), rows));
        if (!TileCommand.isLegalShape(rows, columns)) {
            rows = draft.integer("rows", fitted(shape.rows(), columns));
        }
        return new TilePlanner(config, draft, op, rows, columns, shape.placement());
    }

    private static long fitted(int wanted, long otherExtent) {
        return Math.max(1, Math.min(wanted, MAX_ELEMENTS / Math.max(1, otherExtent)));
    }

    private static Shape ordinary(Draft draft) {
        Dice dice = draft.dice();
        boolean tiny = draft.index() < TINY_CASES;
        return new Shape(
                dice.anyMagnitude(tiny ? 3 : 12),
                dice.anyMagnitude(tiny ? 5 : 40),
                dice.oneIn(3) ? Placement.OVERLAPPING : Placement.APART);
    }

    /** Rows of indices that overlap each other still hold only whole indices of the window. */
    private static void write(Indices indices, TilePort port, Dice dice) {
        int slots = indices.window().count();
        int order = dice.below(4);
        long[] row = new long[indices.columns()];
        for (int r = 0; r < indices.rows(); r++) {
            for (int c = 0; c < row.length; c++) {
                int rising = (r * row.length + c) % slots;
                int slot = switch (order) {
                    case 0 -> rising;
                    case 1 -> slots - 1 - rising;
                    default -> dice.oneIn(8) ? dice.below(2) * (slots - 1) : dice.below(slots);
                };
                row[c] = indices.window().index(slot);
            }
            port.storeRow(indices.region().element(r, 0, port.type()), row, 0, row.length);
        }
    }
}
