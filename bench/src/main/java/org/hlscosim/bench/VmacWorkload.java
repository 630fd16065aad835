package org.hlscosim.bench;

import java.util.Map;
import org.hlscosim.axi.MAxiMaster;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.fixedpoint.ComplexAccumulator;
import org.hlscosim.fixedpoint.ComplexArray;
import org.hlscosim.fixedpoint.FixedArray;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.kernels.vmac.Vmac;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.lanes.ComplexLanes;
import org.hlscosim.model.lanes.Lanes;
import org.hlscosim.model.run.Call;
import org.hlscosim.model.run.Golden;

/** A conj(B), summed over the rows by the {@code vmac} golden, from and to its memory image. */
final class VmacWorkload implements Workload {
    private static final int SIDE = 1024;
    private static final int ELEMENTS = SIDE * SIDE;
    private static final int LANES = 4;
    private static final int INTEGER_BITS = 6;
    private static final Map<String, Integer> ARGUMENTS = Map.of(
            "op", 1,
            "reduce", 1,
            "al_direct", 1,
            "n_rows", SIDE,
            "n_cols", SIDE,
            "a_rs", SIDE,
            "b_addr", ELEMENTS,
            "b_rs", SIDE,
            "y_addr", 2 * ELEMENTS);

    private final FixedFormat accumulator;
    private final ComplexLanes lanes;
    private final Golden golden;
    private final Call call;

    VmacWorkload(Data data, int dataBits, int accumulatorBits) {
        int wordBits = 2 * dataBits * LANES;
        FixedFormat part = FixedFormat.apFixed(dataBits, INTEGER_BITS);
        accumulator = FixedFormat.apFixed(accumulatorBits, accumulatorBits - 2 * part.fractionBits());
        lanes = new ComplexLanes(part, wordBits, LANES);
        MemoryImage memory = MemoryImage.zeros(wordBits, lanes.wordsFor(2 * ELEMENTS + SIDE));
        new Lanes(part, wordBits, 2 * LANES)
                .write(new MAxiMaster("mem", memory), 0, data.array(part, 4 * ELEMENTS, dataBits));

        // Random sums would nearly all saturate, and so hide a wrong one.
        ConfiguredKernel kernel = ConfiguredKernel.of(
                new Vmac(),
                Map.of(
                        "MEM_BW", Integer.toString(wordBits),
                        "DATA_BW", Integer.toString(dataBits),
                        "INT_BITS", Integer.toString(INTEGER_BITS),
                        "ACC_BW", Integer.toString(accumulatorBits),
                        "Q_RND", "0",
                        "O_SAT", "0"));
        golden = kernel.design().newGolden();
        call = Calls.prepare(kernel, ARGUMENTS, memory);
    }

    @Override
    public long operations() {
        return ELEMENTS;
    }

    @Override
    public Object run() {
        golden.run(call);
        return call;
    }

    /** The whole accumulators, which the other sides report, once the golden's narrower Y has been found in them. */
    @Override
    public FixedArray results() {
        run();
        ComplexAccumulator columns = new ComplexAccumulator(accumulator);
        columns.reset(SIDE);
        for (int row = 0; row < SIDE; row++) {
            columns.addProductWithConjugate(row(row), row(SIDE + row));
        }
        ComplexArray sums = ComplexArray.zeros(accumulator, SIDE);
        columns.castInto(sums);
        if (!row(2 * SIDE).equals(sums.castTo(lanes.format()))) {
            throw new IllegalStateException("the golden's Y is not the cast of the column sums");
        }
        FixedArray parts = FixedArray.zeros(accumulator, 2 * SIDE);
        for (int column = 0; column < SIDE; column++) {
            parts.set(2 * column, sums.get(column).re());
            parts.set(2 * column + 1, sums.get(column).im());
        }
        return parts;
    }

    private ComplexArray row(int row) {
        ComplexArray values = ComplexArray.zeros(lanes.format(), SIDE);
        lanes.read(call.bus("mem"), lanes.wordsFor(row * SIDE), SIDE, values);
        return values;
    }
}
