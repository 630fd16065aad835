package org.hlscosim.cosim.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SourceSweepTest {
    private static final String HEADER = """
            #include <ap_fixed.h>
            #include <hls_stream.h>
            // typedef float in_t;
            using in_t = ap_fixed<6, 1>;
            """;

    @TempDir
    Path folder;

    private List<Object> project() throws IOException {
        Path headers = Files.createDirectories(folder.resolve("include"));
        Files.writeString(headers.resolve("types.h"), HEADER);
        return List.of(
                Files.writeString(folder.resolve("halve.cpp"), """
                        #include "types.h"
                        static_assert(W != 5, "no five");
                        void halve(hls::stream<in_t>& x, ap_fixed<W, 1, AP_RND> y[8], int n) {
                          for (int i = 0; i < n; ++i) y[i] = x.read() * ap_ufixed<1, 0>(SCALE);
                        }
                        """),
                "--reference",
                Files.writeString(folder.resolve("exact.cpp"), """
                        #include <hls_stream.h>
                        void halve(hls::stream<double>& in, double* out, int count) {
                          for (int i = 0; i < count; ++i) out[i] = in.read() / 2;
                        }
                        """),
                "-I",
                headers,
                "--arg",
                "n=1..8",
                "--depth",
                "x=n");
    }

    @Test
    void sweepsPortWidthsByMacroAndTypedefAgainstDoubles() throws IOException {
        List<Row> rows = Row.of(
                "-D W=4,5,8 -D SCALE=+.5+0 --type in_t=ap_fixed<2*W,1>",
                project().toArray());
        assertThat(rows).extracting(row -> row.text("in_t")).containsExactly("ap_fixed<8,1>", "ap_fixed<16,1>");
        assertThat(rows.get(0).text("SCALE")).isEqualTo("'+.5+0");
        for (Row row : rows) {
            assertThat(row.number("sqnr_db")).isCloseTo(6.02 * (row.number("W") - 1), within(0.5));
            assertThat(row.text("proved_safe")).isEmpty();
        }
        assertThat(rows.get(1).number("est_storage_bits") - rows.get(0).number("est_storage_bits"))
                .isEqualTo(9 * (8 + 4));
        assertThat(folder.resolve("include/types.h")).hasContent(HEADER);
    }

    @Test
    void measuresEveryResultOfTheUsersData() throws IOException {
        Path data = Files.writeString(folder.resolve("x.csv"), "0.25\n1.5\n-0.5\n0\n0\n0\n0\n0\n".repeat(2));
        assertThat(Row.run(
                                "-D W=5,8 -D SCALE=+.5+0 --type in_t=ap_fixed<16,1> --input x=" + data,
                                project(),
                                "--arg",
                                "n=8")
                        .expect(0)
                        .out())
                .contains("2 calls, 16 results", "1 illegal: it does not compile: static assertion failed: no five")
                .containsPattern("2.50e-01 +8.84e-02 +-3.13e-02 +2 ");
    }

    @Test
    void refusesWhatWouldHaveNoEffect() throws IOException {
        assertThat(Row.run("-D WIDTH=4,8", project()).expect(2).err()).contains("-D WIDTH would have no effect");
        assertThat(Row.run("--type out_t=ap_int<4..8>", project()).expect(2).err())
                .contains("no 'typedef ... out_t;'");
        assertThat(Row.run("-D in_t=int,long -D W=4", project()).expect(2).err())
                .contains("sweep it with --type");
        assertThat(Row.run("-D W=4,8 --no-overflow", project()).expect(2).err()).contains("need a built-in kernel");
        assertThat(Row.run("-D W=4,8", project().get(0)).expect(2).err()).contains("--reference");
    }
}
