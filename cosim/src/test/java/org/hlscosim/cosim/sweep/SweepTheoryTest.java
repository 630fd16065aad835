package org.hlscosim.cosim.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The figures of a sweep, against arithmetic done by hand and against exhaustive search. */
class SweepTheoryTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "vmac -D DATA_BW=8..24 -D INT_BITS=3 -D MEM_BW=8*DATA_BW -D ACC_BW=64",
                "vmac -D DATA_BW=8..24 -D INT_BITS=3 -D MEM_BW=8*DATA_BW -D ACC_BW=64 --arg op=scalar_mult --arg n_cols=9 --arg n_rows=500",
                "vmac -D DATA_BW=8..24 -D INT_BITS=3 -D MEM_BW=2*DATA_BW -D ACC_BW=64 --arg op=sum --distribution gaussian --amplitude 0.25",
                "gemm -D W=8..24 -D A_T=ap_fixed<W,2> -D B_T=A_T -D ACC_T=ap_fixed<70,10> -D C_T=ap_fixed<64,10> --arg n=37"
            })
    void eachBitGivesSixDecibels(String sweep) {
        List<Row> rows = Row.of(sweep);
        assertThat(rows).hasSize(17);
        for (int bits = 1; bits < rows.size(); bits++) {
            assertThat(rows.get(bits).number("sqnr_db") - rows.get(0).number("sqnr_db"))
                    .isCloseTo(6.02 * bits, within(0.6));
        }
    }

    @Test
    void truncationIsBiasedByHalfAnLsbAndRoundingIsNot() {
        List<Row> rows = Row.of(
                "gemm -D A_T=ap_fixed<30,2> -D B_T=A_T -D ACC_T=ap_fixed<70,10> -D C_T=ap_fixed<16,8,AP_TRN|AP_RND> --arg m=100 --arg n=100");
        double lsb = 0x1p-8;
        assertThat(rows.get(0).number("bias") / lsb).isCloseTo(-0.5, within(0.01));
        assertThat(rows.get(0).number("rms_error") / lsb).isCloseTo(Math.sqrt(1 / 3.0), within(0.01));
        assertThat(rows.get(0).number("max_error") / lsb).isCloseTo(1, within(0.01));
        assertThat(rows.get(1).number("bias") / lsb).isCloseTo(0, within(0.01));
        assertThat(rows.get(1).number("rms_error") / lsb).isCloseTo(Math.sqrt(1 / 12.0), within(0.01));
    }

    @Test
    void countsEachKindOfOverflowAndTheCost() throws IOException {
        // A clips to 7, so the sums are 7 + 7*3, which saturates the accumulator at 15, and 1 + 6.
        // Each row is one word on the bus, but a nibble of C is read before it is written.
        Row row = Row.of(
                        "gemm -D A_T=ap_int<4> -D B_T=ap_int<20> -D ACC_T=ap_fixed<5,5,AP_TRN,AP_SAT> -D C_T=ap_fixed<4,4,AP_TRN,AP_SAT>",
                        "--input",
                        "A=" + Files.writeString(folder.resolve("a.csv"), "9,7\n1,2\n"),
                        "--input",
                        "B=" + Files.writeString(folder.resolve("b.txt"), "1\n3\n"))
                .get(0);
        assertThat(Stream.of(
                                "input_clips",
                                "acc_overflows",
                                "output_overflows",
                                "max_error",
                                "bias",
                                "bus_words",
                                "est_storage_bits",
                                "est_dsp_blocks")
                        .map(row::number))
                .containsExactly(1.0, 1.0, 1.0, 30.0 - 7, -11.5, 2.0 + 2 + 4, 4 * 4 + 2 * 20 + 2 * 4 + 256.0 * 5, 16.0);
    }

    @Test
    void oneAlphaMayComeInTheArguments() throws IOException {
        Row row = Row.of(
                        "vmac --arg op=scalar_mult --arg al_direct=true",
                        "--input",
                        "A=" + Files.writeString(folder.resolve("a.csv"), "1+2i,-3+0.5i\n"),
                        "--input",
                        "alpha=" + Files.writeString(folder.resolve("alpha.csv"), "0.5-2i\n"))
                .get(0);
        assertThat(row.text("sqnr_db")).isEqualTo("inf");
        assertThat(row.number("bus_words")).isEqualTo(2);
    }

    @Test
    void cleanDataProvesNothingAndTheWorstCaseShowsIt() {
        String sweep = "vmac -D INT_BITS=1 -D ACC_BW=36 --arg reduce=true";
        Row onData = Row.of(sweep).get(0);
        assertThat(onData.number("acc_overflows")).isZero();
        assertThat(onData.is("proved_safe")).isFalse();
        assertThat(onData.number("safe_acc_bits")).isEqualTo(39);
        assertThat(Row.of(sweep + " -D ACC_BW=38,39 --distribution worst-case"))
                .extracting(row -> row.number("acc_overflows") > 0)
                .containsExactly(true, false);
    }

    /** Every vector of three values is a row of A and a column of B, so one product tries every input. */
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "ap_fixed<2,0>; -0.5; ap_fixed<2,0>; -0.5",
                "ap_ufixed<2,0>; 0; ap_fixed<2,0>; -0.5",
                "ap_ufixed<2,0>; 0; ap_ufixed<2,0>; 0"
            })
    void gemmIsProvedSafeExactlyWhereNoInputOverflows(String a, double leastA, String b, double leastB)
            throws IOException {
        String modes =
                "W-F,AP_TRN|AP_TRN_ZERO|AP_RND|AP_RND_ZERO|AP_RND_MIN_INF|AP_RND_INF|AP_RND_CONV,AP_WRAP|AP_SAT|AP_SAT_SYM>";
        List<Row> rows = Row.of(
                "gemm -D W=1..7 -D F=0..5 -D ACC_T=ap_fixed<W," + modes + ",ap_ufixed<W," + modes + " -D A_T=" + a
                        + " -D B_T=" + b,
                "--input",
                "A=" + table("a", 64, 3, (row, column) -> Double.toString(leastA + (row >> (2 * column) & 3) / 4.0)),
                "--input",
                "B=" + table("b", 3, 64, (row, column) -> Double.toString(leastB + (column >> (2 * row) & 3) / 4.0)));
        assertThat(rows).hasSize(7 * 6 * 2 * 21);
        requireTight(rows, "W");
    }

    /** Each column is another choice of the eight parts in two rows of A and B; only the one of all zeros is left out. */
    @ParameterizedTest
    @ValueSource(strings = {"inner_prod", "sum"})
    void vmacIsProvedSafeExactlyWhereNoInputOverflows(String op) throws IOException {
        List<Row> rows = Row.of(
                "vmac -D DATA_BW=2 -D INT_BITS=1 -D ACC_BW=2..8 -D MAX_COLS=65535 --arg reduce=true --arg op=" + op,
                "--input",
                "A=" + table("a", 2, 65_535, (row, column) -> complex((column + 1) >> (4 * row))),
                "--input",
                "B=" + table("b", 2, 65_535, (row, column) -> complex((column + 1) >> (4 * row + 8))));
        requireTight(rows, "ACC_BW");
    }

    private static String complex(int bits) {
        List<String> parts = List.of("+0", "+.5", "-1", "-.5");
        return parts.get(bits & 3) + parts.get(bits >> 2 & 3) + "i";
    }

    private static void requireTight(List<Row> rows, String width) {
        assertThat(rows).extracting(row -> row.is("proved_safe")).contains(true, false);
        for (Row row : rows) {
            boolean neverOverflows = row.number("acc_overflows") == 0;
            assertThat(row.number("input_clips")).isZero();
            assertThat(row.is("proved_safe")).as("%s", row).isEqualTo(neverOverflows);
            assertThat(!row.text("safe_acc_bits").isEmpty() && row.number(width) >= row.number("safe_acc_bits"))
                    .as("%s", row)
                    .isEqualTo(neverOverflows);
        }
    }

    private Path table(String name, int rows, int columns, BiFunction<Integer, Integer, String> cell)
            throws IOException {
        return Files.write(
                folder.resolve(name),
                IntStream.range(0, rows)
                        .mapToObj(row -> IntStream.range(0, columns)
                                .mapToObj(column -> cell.apply(row, column))
                                .collect(Collectors.joining(",")))
                        .toList());
    }
}
