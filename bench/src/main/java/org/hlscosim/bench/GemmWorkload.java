package org.hlscosim.bench;

import java.util.Arrays;
import java.util.Map;
import org.hlscosim.axi.MAxiMaster;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.axi.tile.TileType;
import org.hlscosim.fixedpoint.FixedArray;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.kernels.gemm.Gemm;
import org.hlscosim.kernels.sgemm.Sgemm;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.lanes.Lanes;
import org.hlscosim.model.run.Call;
import org.hlscosim.model.run.Golden;

/** A square product by the {@code gemm} or {@code sgemm} golden, from and to its memory image. */
final class GemmWorkload implements Workload {
    private static final int SIDE = 256;
    private static final int ELEMENTS = SIDE * SIDE;
    private static final int WORD_BITS = 512;

    private final FixedFormat result;
    private final int resultWord;
    private final Golden golden;
    private final Call call;

    private GemmWorkload(ConfiguredKernel kernel, FixedArray a, FixedArray b, FixedFormat result) {
        this.result = result;
        Lanes operands = lanesOf(a.format());
        int operandWords = operands.wordsFor(ELEMENTS);
        int resultWords = lanesOf(result).wordsFor(ELEMENTS);
        resultWord = 2 * operandWords;
        MemoryImage memory = MemoryImage.zeros(WORD_BITS, (long) resultWord + resultWords);
        MAxiMaster mem = new MAxiMaster("mem", memory);
        operands.write(mem, 0, a);
        operands.write(mem, operandWords, b);

        int operandBytes = operandWords * memory.wordBytes();
        Map<String, Integer> arguments = Map.of(
                "m",
                SIDE,
                "n",
                SIDE,
                "k",
                SIDE,
                "b_addr",
                operandBytes,
                "c_addr",
                2 * operandBytes,
                "lda",
                operandBytes / SIDE,
                "ldb",
                operandBytes / SIDE,
                "ldc",
                resultWords * memory.wordBytes() / SIDE,
                "n_shires",
                32,
                "alpha",
                1);
        golden = kernel.design().newGolden();
        call = Calls.prepare(kernel, arguments, memory);
    }

    /** {@code result} must keep the accumulator's bits, up to the 64 that a checksum covers. */
    static Workload fixedPoint(Data data, String operand, int bits, String accumulator, String result) {
        Map<String, String> types = Map.of(
                "MEM_BW",
                Integer.toString(WORD_BITS),
                "A_T",
                operand,
                "B_T",
                operand,
                "ACC_T",
                accumulator,
                "C_T",
                result);
        FixedFormat format = FixedFormat.parse(operand);
        return new GemmWorkload(
                ConfiguredKernel.of(new Gemm(), types),
                data.array(format, ELEMENTS, bits),
                data.array(format, ELEMENTS, bits),
                FixedFormat.parse(result));
    }

    static Workload floatingPoint(Data data) {
        return new GemmWorkload(
                ConfiguredKernel.of(new Sgemm(), Map.of()), floats(data), floats(data), FixedFormat.apUint(Float.SIZE));
    }

    /** The patterns of floats from -1 to 1. */
    private static FixedArray floats(Data data) {
        long[] patterns = new long[ELEMENTS];
        Arrays.setAll(patterns, i -> Float.floatToRawIntBits((float) (int) data.draw() * 0x1p-31f));
        return FixedArray.fromBits(FixedFormat.apUint(Float.SIZE), patterns);
    }

    private static Lanes lanesOf(FixedFormat format) {
        int containerBits = TileType.containerFor(format.width()).bits();
        return new Lanes(format, WORD_BITS, WORD_BITS / containerBits, containerBits);
    }

    @Override
    public long operations() {
        return (long) ELEMENTS * SIDE;
    }

    @Override
    public Object run() {
        golden.run(call);
        return call;
    }

    @Override
    public FixedArray results() {
        run();
        FixedArray c = FixedArray.zeros(result, ELEMENTS);
        lanesOf(result).read(call.bus("mem"), resultWord, ELEMENTS, c);
        return c;
    }
}
