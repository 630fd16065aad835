package org.hlscosim.kernels.gemm;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.axi.tile.TileType;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.fixedpoint.FixedArray;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.fixedpoint.LanePacker;
import org.hlscosim.kernels.tiling.Tiling;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.real.Cost;
import org.hlscosim.model.real.OverflowListener;
import org.hlscosim.model.real.OverflowProof;
import org.hlscosim.model.real.RealData;
import org.hlscosim.model.real.RealModel;
import org.hlscosim.model.real.Trial;

/** The product of real matrices. In memory B follows A and C follows B, each row from the start of a line. */
final class GemmRealModel implements RealModel {
    private static final ScalarType EXTENT = ScalarType.integer(FixedFormat.apUint(Integer.SIZE), 1, Integer.MAX_VALUE);
    private static final int LINE_BYTES = 64;

    @Override
    public List<Choice> choices() {
        return List.of(new Choice("m", EXTENT, 32), new Choice("n", EXTENT, 32), new Choice("k", EXTENT, 32));
    }

    @Override
    public List<Matrix> inputs(Map<String, Long> arguments) {
        return List.of(new Matrix("A", "m", "k", false), new Matrix("B", "k", "n", false));
    }

    @Override
    public double[] exact(RealData data) {
        int n = data.integer("n");
        int k = data.integer("k");
        double[] a = data.part("A", 0);
        double[] b = data.part("B", 0);
        double[] c = RealData.zeros(data.integer("m"), n);
        for (int i = 0; i < a.length; i++) {
            int rowOfC = i / k * n;
            int rowOfB = i % k * n;
            for (int j = 0; j < n; j++) {
                c[rowOfC + j] += a[i] * b[rowOfB + j];
            }
        }
        return c;
    }

    @Override
    public Trial trial(Config values, RealData data, OverflowListener overflows) {
        GemmConfig config = GemmConfig.of(values);
        Place a = new Place(config.a(), 0, data.integer("m"), data.integer("k"));
        Place b = new Place(config.b(), a.end(), a.columns, data.integer("n"));
        Place c = new Place(config.c(), b.end(), a.rows, b.columns);
        RealData.Quantized inputs =
                data.quantized(List.of(config.wordBits(), config.a(), config.b(), c.end()), casts -> {
                    MemoryImage memory = Trial.memory(config.wordBits(), c.end() * Byte.SIZE / config.wordBits());
                    a.store(casts.cast(data.part("A", 0), config.a()), memory);
                    b.store(casts.cast(data.part("B", 0), config.b()), memory);
                    return memory;
                });

        Map<String, Long> arguments = new HashMap<>(data.arguments());
        arguments.putAll(Map.of(
                "b_addr",
                b.address,
                "c_addr",
                c.address,
                "lda",
                a.stride(),
                "ldb",
                b.stride(),
                "ldc",
                c.stride(),
                "n_shires",
                1L));
        GemmDesign design = new GemmDesign(config, overflows);
        long accumulatorBits =
                (long) Tiling.SIDE * Tiling.SIDE * config.accumulator().width();
        return new Trial(
                design.signature(),
                Trial.callOn(design.signature(), arguments, inputs.memory()),
                design.newGolden(),
                outcome -> c.load(outcome.memories().get(0)),
                inputs.clipped(),
                proof(config, a.columns),
                new Cost(
                        a.bits() + b.bits() + c.bits() + accumulatorBits,
                        Tiling.SIDE * Cost.dspBlocksFor(config.a(), config.b())));
    }

    private static OverflowProof proof(GemmConfig config, int steps) {
        List<Fixed> corners = new ArrayList<>();
        for (Fixed a : List.of(config.a().min(), config.a().max())) {
            corners.add(a.multiply(config.b().min()));
            corners.add(a.multiply(config.b().max()));
        }
        return OverflowProof.ofSum(config.accumulator(), Collections.min(corners), Collections.max(corners), steps);
    }

    /** Where a matrix lies, in bytes. */
    private record Place(FixedFormat format, long address, int rows, int columns) {
        private LanePacker packer() {
            int container = TileType.containerFor(format.width()).bits();
            return new LanePacker(LINE_BYTES, LINE_BYTES * Byte.SIZE / container, container);
        }

        long stride() {
            return (long) packer().wordsFor(columns) * LINE_BYTES;
        }

        long end() {
            return address + rows * stride();
        }

        long bits() {
            return (long) rows * columns * format.width();
        }

        void store(FixedArray elements, MemoryImage memory) {
            LanePacker packer = packer();
            byte[] line = new byte[(int) stride()];
            for (int row = 0; row < rows; row++) {
                packer.pack(elements.slice(row * columns, (row + 1) * columns), line);
                memory.setWords(
                        (int) ((address + (long) row * line.length) / memory.wordBytes()),
                        line.length / memory.wordBytes(),
                        line);
            }
        }

        double[] load(MemoryImage memory) {
            LanePacker packer = packer();
            int rowWords = (int) (stride() / memory.wordBytes());
            int firstWord = (int) (address / memory.wordBytes());
            double[] numbers = new double[rows * columns];
            FixedArray elements = FixedArray.zeros(format, 0);
            for (int row = 0; row < rows; row++) {
                packer.unpack(memory.view(firstWord + row * rowWords, rowWords), 0, columns, elements);
                System.arraycopy(elements.toDoubles(), 0, numbers, row * columns, columns);
            }
            return numbers;
        }
    }
}
