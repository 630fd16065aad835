package org.hlscosim.kernels.tilemove;

import org.hlscosim.axi.Fault;
import org.hlscosim.axi.tile.TilePort;
import org.hlscosim.axi.tile.TileType;
import org.hlscosim.model.run.Arguments;

/** The arguments of one call, checked as far as they can be without the memory. */
record TileCommand(Op op, int rows, int columns, Region source, Region destination, Region index) {
    static final int MAX_ELEMENTS = 32_768;

    static TileCommand decode(Arguments arguments, TileConfig config) {
        long rows = arguments.integer("rows");
        long columns = arguments.integer("cols");
        if (!isLegalShape(rows, columns)) {
            throw new Fault(
                    Fault.Kind.SIZE,
                    "rows = " + Long.toUnsignedString(rows) + ", cols = " + Long.toUnsignedString(columns)
                            + ": a tile has 1 to " + MAX_ELEMENTS + " elements");
        }
        Op op = arguments.choice("op", Op.class);
        if (!config.supports(op)) {
            throw new Fault(
                    Fault.Kind.ARGUMENT,
                    "op = " + op + " with DATA_T=" + config.data() + ": a byte offset cannot pick a four-bit element");
        }
        return new TileCommand(
                op,
                (int) rows,
                (int) columns,
                Region.read(arguments, Region.SOURCE),
                Region.read(arguments, Region.DESTINATION),
                Region.read(arguments, Region.INDEX));
    }

    static boolean isLegalShape(long rows, long columns) {
        return rows > 0 && columns > 0 && rows <= MAX_ELEMENTS / columns;
    }

    int elements() {
        return rows * columns;
    }

    /** As in {@code [2][5]}, for an element counted in row-major order. */
    String position(int element) {
        return "[" + element / columns + "][" + element % columns + "]";
    }

    /** As in {@code index[2][5] = -3}. */
    String describeIndex(int element, long indexWord, TileType type) {
        long value = type.displacement(indexWord);
        return Region.INDEX + position(element) + " = "
                + (type.isSignedInteger() ? Long.toString(value) : Long.toUnsignedString(value));
    }

    /** PTO's tile load: the elements of a region, in row-major order. */
    long[] load(TilePort port, Region region) {
        long[] tile = new long[elements()];
        for (int row = 0; row < rows; row++) {
            try {
                port.loadRow(region.element(row, 0, port.type()), tile, row * columns, columns);
            } catch (Fault fault) {
                throw fault.at(region.describeRow(row));
            }
        }
        return tile;
    }
}
