package org.hlscosim.kernels.gemm;

import org.hlscosim.fixedpoint.FixedArray;
import org.hlscosim.fixedpoint.FixedMatrix;
import org.hlscosim.kernels.matmul.Datapath;

/** {@code acc = ACC_T(acc + a * b)} for each step in order, then {@code C_T(acc)}. */
record GemmDatapath(GemmConfig config) implements Datapath<FixedMatrix> {
    @Override
    public FixedMatrix rowsOfA(long[] containers, int rows, int depth) {
        return FixedMatrix.of(rows, depth, FixedArray.fromBits(config.a(), containers));
    }

    @Override
    public FixedMatrix columnsOfB(long[] containers, int depth, int columns) {
        return FixedMatrix.of(depth, columns, FixedArray.fromBits(config.b(), containers));
    }

    @Override
    public long[] multiply(FixedMatrix a, FixedMatrix b) {
        // A raw value is extended by its sign or by zeros, as its container must be.
        return a.matmul(b, config.accumulator()).castTo(config.c()).elements().toRawLongs();
    }
}
