package org.hlscosim.kernels.tilemove;

import static org.hlscosim.model.stimulus.LegalLayouts.ILLEGAL;
import static org.hlscosim.model.stimulus.LegalLayouts.fitsAnImage;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.hlscosim.axi.tile.TileType;
import org.hlscosim.model.stimulus.Dice;
import org.hlscosim.model.stimulus.Draft;
import org.hlscosim.model.stimulus.LegalLayouts;
import org.jspecify.annotations.Nullable;

/** One proposal of where the source, the destination and the indices of a move lie. */
final class TilePlanner implements LegalLayouts.Layout {
    /** How the regions lie towards each other. */
    enum Placement {
        APART,
        OVERLAPPING,
        /** Beyond 16 bits of byte address and, in narrow memories, of word address. */
        FAR_BASES,
        FAR_STRIDES
    }

    /** What must be written into the memory for a gather or scatter to be legal. */
    record Indices(Region region, int rows, int columns, IndexWindow window) {}

    private static final int FAR_BYTES = 1 << 19;
    private static final int MAX_WINDOW = 1 << 16;

    private final TileConfig config;
    private final Draft draft;
    private final Dice dice;
    private final Op op;
    private final Placement placement;
    private final int rows;
    private final int columns;
    private long end;
    private long nextFree;
    private @Nullable Region indexRegion;
    private @Nullable IndexWindow window;

    TilePlanner(TileConfig config, Draft draft, Op op, long rows, long columns, Placement placement) {
        this.config = config;
        this.draft = draft;
        this.dice = draft.dice();
        this.op = op;
        this.placement = placement;
        boolean legal = config.supports(op) && TileCommand.isLegalShape(rows, columns);
        this.rows = legal ? (int) rows : 1;
        this.columns = legal ? (int) columns : 1;
        end = legal ? 0 : ILLEGAL;
        nextFree = placement == Placement.FAR_BASES ? FAR_BYTES + dice.below(FAR_BYTES) : 0;
        List<String> regions = new ArrayList<>(List.of(Region.SOURCE, Region.DESTINATION, Region.INDEX));
        while (!regions.isEmpty()) {
            place(regions.remove(dice.below(regions.size())));
        }
    }

    @Override
    public long bytesNeeded() {
        return end;
    }

    String aim() {
        return op + "/" + rows + "x" + columns + "/"
                + placement.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Null for a copy. */
    @Nullable
    Indices indices() {
        return indexRegion == null || window == null ? null : new Indices(indexRegion, rows, columns, window);
    }

    private void place(String name) {
        if (name.equals(Region.INDEX)) {
            if (op == Op.COPY) {
                ignored(Region.baseArgument(name));
                ignored(Region.strideArgument(name));
            } else {
                indexRegion = placeTile(name, config.index());
            }
        } else if (name.equals(Region.SOURCE) ? op.gathers() : op.scatters()) {
            ignored(Region.strideArgument(name));
            window = placeTargets(name);
        } else {
            placeTile(name, config.data());
        }
    }

    /** An argument that the call must not use gets a value that shows if it does. */
    private long ignored(String argument) {
        return draft.integer(argument, dice.bits() >> dice.below(Long.SIZE));
    }

    private Region placeTile(String name, TileType type) {
        int unit = type.accessBytes();
        long rowBytes = type.bytesFor(columns);
        String strideArgument = Region.strideArgument(name);
        long stride =
                rows == 1 ? ignored(strideArgument) : draft.multiple(strideArgument, stride(rowBytes, unit), unit);
        boolean legal = rows == 1 || (fitsAnImage(Math.abs(stride)) && stride % unit == 0);
        long lastRow = legal ? (rows - 1) * stride : 0;
        long base = draft.multiple(Region.baseArgument(name), start(unit) - Math.min(0, lastRow), unit);
        occupy(legal && base % unit == 0, base + Math.min(0, lastRow), base + Math.max(0, lastRow), rowBytes);
        return new Region(name, base, stride);
    }

    private long stride(long rowBytes, int unit) {
        long size = placement == Placement.FAR_STRIDES
                ? (long) unit * (FAR_BYTES / (rows - 1) / unit + dice.below(64))
                : switch (dice.below(8)) {
                    case 0 -> 0;
                    case 1 -> (long) unit * dice.below((int) (rowBytes / unit));
                    case 2, 3, 4 -> rowBytes;
                    default -> rowBytes + (long) unit * dice.anyMagnitude(rows > 100 ? 2 : 16);
                };
        return dice.oneIn(3) ? -size : size;
    }

    private IndexWindow placeTargets(String name) {
        int unit = config.data().accessBytes();
        // Fewer targets than elements make duplicates; more leave gaps that must stay as they are.
        int wanted =
                Math.min(MAX_WINDOW, dice.oneIn(4) ? dice.between(1, 3) : dice.between(2, 4 * rows * columns + 12));
        long address = start(unit);
        IndexWindow chosen = IndexWindow.any(config, op, wanted, dice);
        long wantedBase = address - config.target(op, 0, chosen.first()).byteAddress();
        long base = draft.multiple(Region.baseArgument(name), wantedBase, op.countsBytes() ? 1 : unit);
        if (base != wantedBase) {
            chosen = IndexWindow.reaching(config, op, base, address, wanted);
        }
        long lowest = config.target(op, base, chosen.first()).byteAddress();
        occupy(
                lowest % unit == 0,
                lowest,
                config.target(op, base, chosen.last()).byteAddress(),
                unit);
        return chosen;
    }

    private long start(int unit) {
        long from = placement == Placement.OVERLAPPING ? 0 : (nextFree + unit - 1) / unit * unit;
        return from + (dice.oneIn(3) ? 0 : (long) unit * dice.below(placement == Placement.OVERLAPPING ? 4 : 12));
    }

    /** Notes runs of {@code runBytes}, of which the lowest and the highest start at these addresses. */
    private void occupy(boolean legal, long lowest, long highest, long runBytes) {
        if (legal && fitsAnImage(lowest) && fitsAnImage(highest)) {
            end = Math.max(end, highest + runBytes);
            nextFree = Math.max(nextFree, highest + runBytes);
        } else {
            end = ILLEGAL;
        }
    }
}
