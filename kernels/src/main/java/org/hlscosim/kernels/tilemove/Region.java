package org.hlscosim.kernels.tilemove;

import org.hlscosim.axi.tile.TileAddress;
import org.hlscosim.axi.tile.TileType;
import org.hlscosim.model.run.Arguments;

/** The arguments {@code <name>_addr} and {@code <name>_stride}, in bytes. */
record Region(String name, long base, long stride) {
    static final String SOURCE = "src";
    static final String DESTINATION = "dst";
    static final String INDEX = "index";

    static Region read(Arguments arguments, String name) {
        return new Region(name, arguments.integer(baseArgument(name)), arguments.integer(strideArgument(name)));
    }

    static String baseArgument(String name) {
        return name + "_addr";
    }

    static String strideArgument(String name) {
        return name + "_stride";
    }

    TileAddress element(int row, int column, TileType type) {
        return TileAddress.strided(base, row, column, stride, type);
    }

    /** A row and the arguments that place it, for faults. */
    String describeRow(int row) {
        return "row " + row + " at " + baseArgument(name) + " = " + base + ", " + strideArgument(name) + " = " + stride;
    }
}
