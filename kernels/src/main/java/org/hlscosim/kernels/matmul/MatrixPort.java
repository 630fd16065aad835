package org.hlscosim.kernels.matmul;

import java.nio.ByteBuffer;
import org.hlscosim.axi.MAxiMaster;
import org.hlscosim.axi.tile.TileAddress;
import org.hlscosim.axi.tile.TilePort;
import org.hlscosim.axi.tile.TileType;
import org.hlscosim.kernels.tiling.Tiling;

/**
 * Moves blocks of one matrix between the bus and a buffer, with a request for each row. In a buffer each element has
 * whole bytes of its own, little-endian; offsets and pitches count elements.
 */
final class MatrixPort {
    private final MAxiMaster mem;
    private final Matrix matrix;
    private final TileType type;
    private final int elementBytes;
    private final TilePort nibbles;
    private final long[] line = new long[Tiling.SIDE];

    MatrixPort(MAxiMaster mem, Matrix matrix) {
        this.mem = mem;
        this.matrix = matrix;
        type = matrix.slot().container();
        elementBytes = type.accessBytes();
        nibbles = new TilePort(mem, type);
    }

    byte[] newBuffer(int elements) {
        return new byte[elements * elementBytes];
    }

    void load(int row, int column, int rows, int columns, byte[] into, int offset, int pitch) {
        if (type.isPacked()) {
            for (int i = 0; i < rows; i++) {
                nibbles.loadRow(matrix.addressOf(row + i, column), line, 0, columns);
                for (int j = 0; j < columns; j++) {
                    into[offset + i * pitch + j] = (byte) line[j];
                }
            }
            return;
        }
        int count = columns * elementBytes;
        ByteBuffer block = mem.readRows(matrix.addressOf(row, column).byteAddress(), count, rows, matrix.stride());
        for (int i = 0; i < rows; i++) {
            block.get(i * matrix.stride(), into, (offset + i * pitch) * elementBytes, count);
        }
    }

    /** The requests of {@link #load}, for a block that a buffer already holds. */
    void reload(int row, int column, int rows, int columns) {
        mem.rereadRows(
                matrix.addressOf(row, column).byteAddress(), (int) type.bytesFor(columns), rows, matrix.stride());
    }

    void store(int row, int column, int rows, int columns, byte[] from, int offset, int pitch) {
        for (int i = 0; i < rows; i++) {
            TileAddress first = matrix.addressOf(row + i, column);
            int start = offset + i * pitch;
            if (type.isPacked()) {
                for (int j = 0; j < columns; j++) {
                    line[j] = from[start + j];
                }
                nibbles.storeRow(first, line, 0, columns);
            } else {
                mem.writeBytes(first.byteAddress(), from, start * elementBytes, columns * elementBytes);
            }
        }
    }
}
