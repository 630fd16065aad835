package org.hlscosim.bench;

import static org.hlscosim.bench.GemmWorkload.fixedPoint;
import static org.hlscosim.bench.Workloads.biquad;
import static org.hlscosim.bench.Workloads.fromDouble;
import static org.hlscosim.bench.Workloads.gemm;
import static org.hlscosim.bench.Workloads.requantize;

import java.util.List;
import java.util.function.Function;

/** A named workload. A variant's name is that of its headline row, a space, and what differs. */
record Row(String name, Function<Data, Workload> factory) {
    private static final String SHORT = "ap_fixed<16,6>";
    private static final String WIDE = "ap_fixed<32,12>";
    private static final String SATURATING = "ap_fixed<18,8,AP_RND,AP_SAT>";

    /** In the order of the C and C++ sides, whose rows share one stream of random numbers. */
    static final List<Row> HEADLINES = List.of(
            new Row("requantize", data -> requantize(data, WIDE, 27, "ap_fixed<16,6,AP_RND_CONV,AP_SAT>")),
            new Row("from-double", data -> fromDouble(data, "ap_fixed<16,6,AP_RND,AP_SAT>")),
            new Row("vmac", data -> new VmacWorkload(data, 16, 48)),
            new Row("gemm-lossless", data -> gemm(data, SHORT, 16, "ap_fixed<40,20>")),
            new Row("gemm-saturating", data -> gemm(data, SHORT, 13, SATURATING)),
            new Row("gemm-wide", data -> gemm(data, "ap_fixed<32,16>", 32, "ap_fixed<80,48>")),
            new Row("biquad", data -> biquad(data)));

    /** The matrix products through their goldens, each on the data of its headline row. Only plain C has an sgemm. */
    static final List<Row> GOLDENS = List.of(
            new Row("gemm-lossless golden", data -> fixedPoint(data, SHORT, 16, "ap_fixed<40,20>", "ap_fixed<40,20>")),
            new Row("gemm-saturating golden", data -> fixedPoint(data, SHORT, 13, SATURATING, SATURATING)),
            new Row(
                    "gemm-wide golden",
                    data -> fixedPoint(data, "ap_fixed<32,16>", 32, "ap_fixed<80,48>", "ap_fixed<64,32>")),
            new Row("sgemm golden", GemmWorkload::floatingPoint));

    static final List<Row> VARIANTS = List.of(
            new Row("requantize 18 bits", data -> requantize(data, "ap_fixed<18,8>", 18, "ap_fixed<7,3>")),
            new Row(
                    "requantize 33 bits",
                    data -> requantize(data, "ap_fixed<33,12>", 28, "ap_fixed<18,6,AP_RND,AP_SAT>")),
            new Row(
                    "requantize unsigned",
                    data -> requantize(data, "ap_ufixed<32,12>", 27, "ap_ufixed<16,6,AP_RND,AP_SAT>")),
            new Row(
                    "requantize AP_SAT_ZERO",
                    data -> requantize(data, WIDE, 27, "ap_fixed<16,6,AP_RND_INF,AP_SAT_ZERO>")),
            new Row(
                    "requantize AP_WRAP_SM",
                    data -> requantize(data, WIDE, 27, "ap_fixed<16,6,AP_TRN_ZERO,AP_WRAP_SM>")),
            new Row(
                    "requantize 80 bits",
                    data -> requantize(data, "ap_fixed<80,48>", 50, "ap_fixed<32,16,AP_RND,AP_SAT>")),
            new Row("from-double 33 bits", data -> fromDouble(data, "ap_fixed<33,6,AP_RND_CONV,AP_SAT_SYM>")),
            new Row("vmac 7 bits", data -> new VmacWorkload(data, 7, 24)),
            new Row("vmac 8 bits", data -> new VmacWorkload(data, 8, 24)),
            new Row("vmac 12 bits", data -> new VmacWorkload(data, 12, 40)),
            new Row("vmac 18 bits", data -> new VmacWorkload(data, 18, 48)),
            new Row("vmac 32 bits", data -> new VmacWorkload(data, 32, 64)),
            new Row("vmac 33 bits", data -> new VmacWorkload(data, 33, 80)),
            new Row("gemm-lossless 7 bits", data -> gemm(data, "ap_int<7>", 7, "ap_int<24>")),
            new Row("gemm-lossless 18 bits", data -> gemm(data, "ap_ufixed<18,6>", 18, "ap_ufixed<48,24>")),
            new Row("gemm-saturating AP_RND_CONV", data -> gemm(data, SHORT, 13, "ap_fixed<18,8,AP_RND_CONV,AP_SAT>")),
            new Row("gemm-saturating AP_WRAP", data -> gemm(data, SHORT, 13, "ap_fixed<18,8>")),
            new Row(
                    "gemm-saturating AP_WRAP_SM",
                    data -> gemm(data, SHORT, 13, "ap_fixed<18,8,AP_RND_INF,AP_WRAP_SM>")),
            new Row(
                    "gemm-saturating 18 bits",
                    data -> gemm(data, "ap_fixed<18,6>", 15, "ap_fixed<24,8,AP_RND,AP_SAT>")),
            new Row(
                    "gemm-saturating 33 bits",
                    data -> gemm(data, "ap_fixed<33,6>", 30, "ap_fixed<48,8,AP_RND,AP_SAT>")),
            new Row("gemm-wide 33 bits", data -> gemm(data, "ap_fixed<33,16>", 33, "ap_fixed<80,46>")),
            new Row("gemm-wide 64 bits", data -> gemm(data, "ap_uint<64>", 64, "ap_uint<140>")));

    /** Draws the data of the headline rows before it too, so that its own are those of the other sides. */
    static Workload create(String name) {
        Data data = new Data();
        for (Row row : VARIANTS) {
            if (row.name.equals(name)) {
                return row.factory.apply(data);
            }
        }
        Row golden = GOLDENS.stream()
                .filter(row -> row.name.equals(name))
                .findFirst()
                .orElse(null);
        for (Row row : HEADLINES) {
            if (golden != null && golden.headline().equals(row.name)) {
                break;
            }
            Workload workload = row.factory.apply(data);
            if (row.name.equals(name)) {
                return workload;
            }
        }
        if (golden != null) {
            return golden.factory.apply(data);
        }
        throw new IllegalArgumentException("no workload is named " + name);
    }

    String headline() {
        return name.replaceFirst(" .*", "");
    }
}
