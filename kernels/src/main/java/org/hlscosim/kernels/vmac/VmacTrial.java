package org.hlscosim.kernels.vmac;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hlscosim.axi.MAxiMaster;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.fixedpoint.Complex;
import org.hlscosim.fixedpoint.ComplexArray;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.model.lanes.ComplexLanes;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.PortList;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.real.Cost;
import org.hlscosim.model.real.InputCasts;
import org.hlscosim.model.real.OverflowListener;
import org.hlscosim.model.real.OverflowProof;
import org.hlscosim.model.real.RealData;
import org.hlscosim.model.real.Trial;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.run.Case;

/** Lays real data out for one configuration: A, then B or alpha, then Y, each row from the start of a word. */
record VmacTrial(VmacConfig config, Workload work) {
    private static final int MULTIPLIERS_A_LANE = 4;

    Trial of(RealData data, OverflowListener overflows) {
        boolean scales = work.op() == Op.SCALAR_MULT;
        String second = scales ? "alpha" : "B";
        int secondLength = data.part(second, 0).length;
        int rowWords = config.wordsFor(work.columns());
        long secondWord = (long) work.rows() * rowWords;
        long yWord = secondWord + (scales ? config.wordsFor(secondLength) : secondWord);
        RealData.Quantized inputs = data.quantized(List.of(config.wordBits(), config.data()), casts -> {
            MemoryImage memory = Trial.memory(config.wordBits(), yWord + (long) work.rowsOfY() * rowWords);
            store(memory, 0, cast(data, "A", casts), work.columns());
            store(memory, secondWord, cast(data, second, casts), scales ? secondLength : work.columns());
            return memory;
        });

        Map<String, Long> arguments = new HashMap<>(data.arguments());
        List.of("a_rs", "b_rs", "y_rs").forEach(stride -> arguments.put(stride, (long) rowWords * config.lanes()));
        arguments.put(scales ? "al_addr" : "b_addr", secondWord * config.lanes());
        arguments.put("y_addr", yWord * config.lanes());
        arguments.put("al_stride", 1L);
        Signature signature = new VmacDesign(config).signature();
        Case call = Trial.callOn(signature, arguments, inputs.memory());
        return new Trial(
                signature,
                scales && !work.readsAlpha()
                        ? withAlpha(call, cast(data, second, new InputCasts()).get(0))
                        : call,
                new VmacGolden(config, overflows),
                outcome -> results(outcome.memories().get(0), yWord),
                inputs.clipped(),
                proof(),
                cost((long) work.rows() * work.columns() + secondLength));
    }

    private ComplexArray cast(RealData data, String matrix, InputCasts casts) {
        return ComplexArray.of(
                casts.cast(data.part(matrix, 0), config.data()), casts.cast(data.part(matrix, 1), config.data()));
    }

    private static Case withAlpha(Case call, Complex alpha) {
        PortList<Port.Argument> ports = call.arguments().ports();
        List<Value> values = new ArrayList<>(call.arguments().values());
        values.set(ports.positionOf("al_re"), new Value.Bits(alpha.re().bits()));
        values.set(ports.positionOf("al_im"), new Value.Bits(alpha.im().bits()));
        return new Case(call.name(), new Arguments(ports, values), call.memories(), List.of(), false, null);
    }

    /** Rows that fill their last word follow each other without a gap, and move as one. */
    private int runLength(int elements, int columns) {
        return columns % config.lanes() == 0 ? elements : columns;
    }

    private void store(MemoryImage memory, long firstWord, ComplexArray matrix, int columns) {
        MAxiMaster port = new MAxiMaster(VmacDesign.MEMORY, memory);
        ComplexLanes lanes = new ComplexLanes(matrix.format(), config.wordBits(), config.lanes());
        int run = runLength(matrix.length(), columns);
        for (int done = 0; done < matrix.length(); done += run) {
            lanes.write(port, firstWord + (long) (done / run) * config.wordsFor(run), matrix.slice(done, done + run));
        }
    }

    private double[] results(MemoryImage memory, long firstWord) {
        MAxiMaster port = new MAxiMaster(VmacDesign.MEMORY, memory);
        ComplexLanes lanes = new ComplexLanes(config.output(), config.wordBits(), config.lanes());
        int count = work.rowsOfY() * work.columns();
        int run = runLength(count, work.columns());
        double[] y = new double[2 * count];
        ComplexArray piece = ComplexArray.zeros(config.output(), 0);
        for (int done = 0; done < count; done += run) {
            lanes.read(port, firstWord + (long) (done / run) * config.wordsFor(run), run, piece);
            System.arraycopy(piece.re().toDoubles(), 0, y, done, run);
            System.arraycopy(piece.im().toDoubles(), 0, y, count + done, run);
        }
        return y;
    }

    /** One part of a complex product adds two real products, and the other subtracts them. */
    private OverflowProof proof() {
        Fixed min = config.data().min();
        Fixed max = config.data().max();
        Fixed square = min.multiply(min);
        boolean adds = work.op() == Op.SUM;
        return OverflowProof.ofSum(
                config.accumulator(),
                adds ? min.add(min) : min.multiply(max).subtract(square),
                adds ? max.add(max) : square.add(square),
                work.reduce() ? work.rows() : 1);
    }

    private Cost cost(long inputs) {
        long accumulators = work.reduce() ? work.columns() : config.lanes();
        long outputs = (long) work.rowsOfY() * work.columns();
        return new Cost(
                2
                        * (inputs * config.data().width()
                                + accumulators * config.accumulator().width()
                                + outputs * config.output().width()),
                Cost.dspBlocksFor(config.data(), config.data()) * MULTIPLIERS_A_LANE * config.lanes());
    }
}
