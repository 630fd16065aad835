package org.hlscosim.kernels.vmac;

import org.hlscosim.axi.Fault;
import org.hlscosim.axi.MAxiMaster;
import org.hlscosim.fixedpoint.CastCounts;
import org.hlscosim.fixedpoint.Complex;
import org.hlscosim.fixedpoint.ComplexAccumulator;
import org.hlscosim.fixedpoint.ComplexArray;
import org.hlscosim.model.real.OverflowListener;
import org.hlscosim.model.run.Call;
import org.hlscosim.model.run.Golden;
import org.jspecify.annotations.Nullable;

/** The datapath: read A and B, form each term, accumulate, requantize, write Y. */
final class VmacGolden implements Golden {
    private final VmacConfig config;
    private final RowPort input;
    private final RowPort output;
    private final ComplexArray a;
    private final ComplexArray b;
    private final ComplexAccumulator accumulator;
    private final ComplexArray y;
    private final @Nullable CastCounts outputCasts;

    VmacGolden(VmacConfig config, OverflowListener overflows) {
        this.config = config;
        input = new RowPort(config, config.data());
        output = new RowPort(config, config.output());
        a = ComplexArray.zeros(config.data(), 0);
        b = ComplexArray.zeros(config.data(), 0);
        accumulator =
                new ComplexAccumulator(config.accumulator(), overflows.countsFor(OverflowListener.Stage.ACCUMULATOR));
        outputCasts = overflows.countsFor(OverflowListener.Stage.OUTPUT);
        y = ComplexArray.zeros(config.output(), 0);
    }

    @Override
    public void run(Call call) {
        VmacCommand command = VmacCommand.decode(call.arguments(), config, input.lanes());
        MAxiMaster mem = call.bus(VmacDesign.MEMORY);
        try {
            if (command.reduce()) {
                sumRows(command, mem);
            } else {
                mapRows(command, mem);
            }
        } finally {
            // The operands may be views, which would keep this call's memory alive.
            a.reset(0);
            b.reset(0);
        }
    }

    private void sumRows(VmacCommand command, MAxiMaster mem) {
        accumulator.reset(command.columns());
        for (int row = 0; row < command.rows(); row++) {
            accumulate(command, mem, alpha(command, mem, row), row, 0, command.columns());
        }
        store(mem, command.y().start(0));
    }

    private void mapRows(VmacCommand command, MAxiMaster mem) {
        for (int row = 0; row < command.rows(); row++) {
            Complex alpha = alpha(command, mem, row);
            int step = (int) Math.min(command.columns(), independentWords(command, row) * config.lanes());
            for (int column = 0; column < command.columns(); column += step) {
                int count = Math.min(step, command.columns() - column);
                int word = column / config.lanes();
                accumulator.reset(count);
                accumulate(command, mem, alpha, row, word, count);
                store(mem, command.y().start(row) + word);
            }
        }
    }

    private void accumulate(VmacCommand command, MAxiMaster mem, Complex alpha, int row, int word, int count) {
        input.read(mem, command.a().start(row) + word, count, a);
        ComplexArray second = a;
        if (command.readsB()) {
            input.read(mem, command.b().start(row) + word, count, b);
            second = b;
        }
        switch (command.op()) {
            case SCALAR_MULT -> accumulator.addProduct(a, alpha);
            case INNER_PROD -> accumulator.addProductWithConjugate(a, second);
            case SUM -> {
                accumulator.add(a);
                accumulator.add(second);
            }
        }
    }

    private void store(MAxiMaster mem, long word) {
        accumulator.castInto(y, outputCasts);
        output.write(mem, word, y);
    }

    private Complex alpha(VmacCommand command, MAxiMaster mem, int row) {
        if (!command.readsAlpha()) {
            return command.directAlpha();
        }
        long element = command.alphaElement() + row * command.alphaStride();
        if (element < 0) {
            throw new Fault(Fault.Kind.BOUNDS, "alpha of row " + row + " is element " + element + ", below 0");
        }
        return input.lanes().readElement(mem, element);
    }

    /**
     * The hardware writes each word before it reads the next. Taking several at once gives the same bits only while no
     * read among them lands on an earlier write, that is, up to the distance by which Y runs ahead of an operand.
     */
    private long independentWords(VmacCommand command, int row) {
        long words = leadOver(command.a(), command.y(), row);
        return command.readsB() ? Math.min(words, leadOver(command.b(), command.y(), row)) : words;
    }

    private long leadOver(Rows operand, Rows result, int row) {
        long lead = config.wrap(result.start(row) - operand.start(row));
        return lead == 0 ? config.addressSpace() : lead;
    }
}
