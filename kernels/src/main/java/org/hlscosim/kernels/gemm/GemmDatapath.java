package org.hlscosim.kernels.gemm;

import java.nio.ByteBuffer;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.fixedpoint.FixedArray;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.fixedpoint.FixedMatrix;
import org.hlscosim.fixedpoint.LanePacker;
import org.hlscosim.kernels.matmul.Datapath;
import org.hlscosim.model.real.OverflowListener;

/** {@code acc = ACC_T(acc + a * b)} for each step in order, then {@code C_T(acc)}. */
record GemmDatapath(GemmConfig config, OverflowListener overflows) implements Datapath<FixedMatrix> {
    @Override
    public FixedMatrix rowsOfA(byte[] containers, int rows, int depth) {
        return unpack(config.a(), containers, rows, depth);
    }

    @Override
    public FixedMatrix columnsOfB(byte[] containers, int depth, int columns) {
        return unpack(config.b(), containers, depth, columns);
    }

    @Override
    public byte[] multiply(FixedMatrix a, FixedMatrix b) {
        FixedArray c = a.matmul(b, config.accumulator(), overflows.countsFor(OverflowListener.Stage.ACCUMULATOR))
                .castTo(config.c(), overflows.countsFor(OverflowListener.Stage.OUTPUT))
                .elements();
        byte[] containers = new byte[c.length() * bytesOf(config.c())];
        packer(config.c()).pack(c, containers);
        return containers;
    }

    private static FixedMatrix unpack(FixedFormat format, byte[] containers, int rows, int columns) {
        FixedArray elements = FixedArray.zeros(format, 0);
        packer(format).unpack(ByteBuffer.wrap(containers), 0, rows * columns, elements);
        return FixedMatrix.of(rows, columns, elements);
    }

    private static LanePacker packer(FixedFormat format) {
        return new LanePacker(bytesOf(format), 1, bytesOf(format) * Byte.SIZE);
    }

    private static int bytesOf(FixedFormat format) {
        return MemoryImage.bytesPerWord(format.width());
    }
}
