package org.hlscosim.bench;

import java.util.Arrays;
import java.util.function.Supplier;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.fixedpoint.FixedArray;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.fixedpoint.FixedMatrix;

/** The workloads that call the library directly. */
final class Workloads {
    private static final int ELEMENTS = 1 << 20;
    private static final int SIDE = 256;

    private record Job(long operations, Supplier<FixedArray> work) implements Workload {
        @Override
        public Object run() {
            return results();
        }

        @Override
        public FixedArray results() {
            return work.get();
        }
    }

    /** Only the filter is timed, as on the other sides. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Biquad(FixedArray taps, FixedFormat sample, long[] in, long[] out) implements Workload {
        @Override
        public long operations() {
            return in.length;
        }

        @Override
        public Object run() {
            filter(taps, sample, in, out);
            return out;
        }

        @Override
        public FixedArray results() {
            run();
            return FixedArray.fromBits(sample, out);
        }
    }

    private Workloads() {}

    static Workload requantize(Data data, String from, int bits, String to) {
        FixedArray in = data.array(FixedFormat.parse(from), ELEMENTS, bits);
        FixedArray out = FixedArray.zeros(FixedFormat.parse(to), ELEMENTS);
        return new Job(ELEMENTS, () -> {
            in.castInto(out);
            return out;
        });
    }

    static Workload fromDouble(Data data, String to) {
        FixedFormat format = FixedFormat.parse(to);
        double[] in = new double[ELEMENTS];
        Arrays.setAll(in, i -> Math.scalb(80.0 * (double) data.draw(), -Integer.SIZE) - 40);
        return new Job(ELEMENTS, () -> FixedArray.of(format, in));
    }

    static Workload gemm(Data data, String operand, int bits, String accumulator) {
        FixedMatrix a = FixedMatrix.of(SIDE, SIDE, data.array(FixedFormat.parse(operand), SIDE * SIDE, bits));
        FixedMatrix b = FixedMatrix.of(SIDE, SIDE, data.array(a.format(), SIDE * SIDE, bits));
        FixedFormat format = FixedFormat.parse(accumulator);
        return new Job(SIDE * SIDE * SIDE, () -> a.matmul(b, format).elements());
    }

    static Workload biquad(Data data) {
        FixedFormat sample = FixedFormat.parse("ap_fixed<16,2,AP_RND,AP_SAT>");
        FixedArray taps = FixedArray.of(FixedFormat.apFixed(18, 2), 0.2929, 0.5858, 0.2929, -0.25, 0.1716);
        long[] in = data.array(sample, ELEMENTS, sample.width()).toRawLongs();

        return new Biquad(taps, sample, in, new long[ELEMENTS]);
    }

    private static void filter(FixedArray taps, FixedFormat sample, long[] in, long[] out) {
        Fixed b0 = taps.get(0);
        Fixed b1 = taps.get(1);
        Fixed b2 = taps.get(2);
        Fixed a1 = taps.get(3);
        Fixed a2 = taps.get(4);
        Fixed x1 = sample.zero();
        Fixed x2 = x1;
        Fixed y1 = x1;
        Fixed y2 = x1;
        for (int i = 0; i < in.length; i++) {
            Fixed x = sample.fromBits(in[i]);
            Fixed y = b0.multiply(x)
                    .add(b1.multiply(x1))
                    .add(b2.multiply(x2))
                    .subtract(a1.multiply(y1))
                    .subtract(a2.multiply(y2))
                    .castTo(sample);
            x2 = x1;
            x1 = x;
            y2 = y1;
            y1 = y;
            out[i] = y.rawLong();
        }
    }
}
