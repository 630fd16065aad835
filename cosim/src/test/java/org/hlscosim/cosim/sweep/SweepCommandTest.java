package org.hlscosim.cosim.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hlscosim.cosim.Shell;
import org.hlscosim.cosim.cli.Cli;
import org.hlscosim.cosim.html.Chromium;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepCommandTest {
    private static final String WIDTHS =
            "vmac -D DATA_BW=6..16 -D MEM_BW=8*DATA_BW -D INT_BITS=2..5 -D ACC_BW=12..36:2 --arg reduce=true --arg n_rows=16 --arg n_cols=16";

    @TempDir
    Path folder;

    @Test
    void theFrontAndTheAnswerAreThoseOfAPlainSearch() {
        List<Row> rows = Row.of(WIDTHS);
        for (Row row : rows) {
            boolean beaten = rows.stream()
                    .anyMatch(other -> other.number("est_storage_bits") <= row.number("est_storage_bits")
                            && other.number("sqnr_db") > row.number("sqnr_db"));
            assertThat(row.is("on_front") && beaten).isFalse();
            assertThat(rows)
                    .anyMatch(best -> best.is("on_front")
                            && best.number("est_storage_bits") <= row.number("est_storage_bits")
                            && best.number("sqnr_db") >= row.number("sqnr_db"));
        }
        Map<String, Predicate<Row>> goals = Map.of(
                "--min-sqnr 50", row -> row.number("sqnr_db") >= 50,
                "--max-error 0.1", row -> row.number("max_error") <= 0.1,
                "--min-sqnr 40 --no-overflow",
                        row -> row.number("sqnr_db") >= 40
                                && row.is("proved_safe")
                                && row.number("output_overflows") == 0,
                "--no-overflow-on-data", row -> row.number("acc_overflows") + row.number("output_overflows") == 0);
        goals.forEach((flags, goal) -> {
            Row best = rows.stream()
                    .filter(goal)
                    .min(Comparator.<Row>comparingDouble(row -> row.number("est_storage_bits"))
                            .thenComparingDouble(row -> -row.number("sqnr_db")))
                    .orElseThrow();
            assertThat(Row.run(WIDTHS + " " + flags).expect(0).out())
                    .endsWith(Stream.of("DATA_BW", "MEM_BW", "INT_BITS", "ACC_BW")
                            .map(key -> " -D " + key + "=" + best.text(key))
                            .collect(Collectors.joining("", "cheapest:", "\n")));
        });
        assertThat(Row.run(WIDTHS + " --min-sqnr 200 --no-overflow").expect(1).out())
                .contains(
                        "no point meets the goal",
                        "SQNR of at least 200.0 dB: 0 of " + rows.size(),
                        "proved safe: "
                                + rows.stream()
                                        .filter(row -> row.is("proved_safe"))
                                        .count() + " of ",
                        "fixed: MEM_AWIDTH=32 Q_RND=true O_SAT=true MAX_COLS=1024\n");
    }

    @Test
    void illegalPointsAreCountedByReason() throws IOException {
        Path json = folder.resolve("sweep.json");
        assertThat(Row.run("vmac -D DATA_BW=7..9 -D INT_BITS=3,9", "--json", json)
                        .expect(0)
                        .out())
                .contains(
                        "1 legal, 5 illegal",
                        "4 illegal, such as: MEM_BW=128 holds 9",
                        "1 illegal: INT_BITS=9 must not exceed DATA_BW=8");
        JsonNode report = new ObjectMapper().readTree(json.toFile());
        assertThat(report.at("/illegal/0/points").asInt()).isEqualTo(4);
        assertThat(report.at("/points/0/config/DATA_BW").intValue()).isEqualTo(8);
        assertThat(report.at("/points/0/sqnr_db").doubleValue()).isBetween(25.0, 35.0);
        Row.run("vmac -D DATA_BW=7", "--json", json).expect(2);
        assertThat(json).content().contains("unchecked").doesNotContain("sqnr_db");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "vmac -D DATA_W=8..12; did you mean DATA_BW",
                "vmac -D MEM_BW=8*DATA_W; did you mean DATA_BW",
                "vmac -D ACC_BW=40..20; put the lower end first",
                "vmac -D OUT_BW=DATA_BW -D DATA_BW=OUT_BW; cycle",
                "vmac -D DATA_BW=OUT_BW+1; cycle",
                "vmac -D DATA_BW=7; no point is legal",
                "gemm -D ACC_T=ap_fixed<16,4-8>; write LO..HI",
                "vmac -D ACC_BW=16:4:48; write LO..HI",
                "vmac --arg n_rows=1..4; give one value",
                "vmac --arg a_addr=4; unknown argument of a sweep",
                "vmac --arg n_rows=65535 --arg n_cols=65535; above the limit",
                "vmac --arg reduce=true --arg n_cols=2000; a reduction holds MAX_COLS",
                "vmac --amplitude 0; a number above 0",
                "vmac --input C=c.csv; unknown input",
                "vmac --reference a.cpp; vmac is built in",
                "vmac -D ACC_BW=30..32 --heat-map ACC_BW,X; unknown axis",
                "dma-copy; cannot be swept"
            })
    void refusesBadInput(String words, String message) {
        assertThat(Row.run(words).expect(2).err()).contains(message);
    }

    @Test
    void refusesDataOfAnotherShapeAndKeepsItsFile() throws IOException {
        Path data = Files.writeString(folder.resolve("a.csv"), "1,2,3\n4,5,6\n");
        assertThat(Row.run("gemm --arg m=3 --arg k=2 --input A=" + data)
                        .expect(2)
                        .err())
                .contains("shape [2, 3], but A is real and m=3 by k=2");
        assertThat(Row.run("gemm --input A=" + data, "--csv", data).expect(2).err())
                .contains("would overwrite an input");
        assertThat(data).hasContent("1,2,3\n4,5,6\n");
    }

    @Test
    void verifyFindsAFaultInTheCpp() throws IOException {
        String sweep = "gemm -D ACC_T=ap_fixed<16,7,AP_RND_CONV,AP_SAT> --verify all";
        assertThat(Row.run(sweep).expect(0).out()).contains("1 of 1 points agree");
        Cli.plant("gemm", folder, "gemm.cpp", "acc[i][j] + a[i][p]", "acc[i][j] - a[i][p]");
        assertThat(Row.run(sweep, "--source", folder.resolve("gemm.cpp"))
                        .expect(1)
                        .out())
                .contains("0 of 1 points agree", "FAIL -D 'ACC_T=");
    }

    @Test
    void aKilledSweepOfManyPointsResumesInASmallHeap() throws IOException, InterruptedException {
        String sweep =
                "vmac -D DATA_BW=8..17 -D MEM_BW=8*DATA_BW -D INT_BITS=1..5 -D ACC_BW=17..516 -D Q_RND=0,1 -D O_SAT=0,1 --arg n_rows=4 --arg n_cols=4";
        String out = Shell.run(folder, """
                set -f
                sweep=(hlscosim sweep %s --out-dir points --csv resumed.csv --json all.json --html all.html)
                export HLSCOSIM_JAVA_OPTS=-Xmx256m
                "${sweep[@]}" --threads 1 &
                until [[ $(find points -name '*.points' -size +0 2>/dev/null) ]]; do kill -0 $!; sleep 0.02; done
                kill -9 $!
                "${sweep[@]}" --threads 2
                """.formatted(sweep)).expect(0).out();
        assertThat(out).contains("100000 legal", "from an interrupted run");
        assertThat(folder.resolve("points")).isEmptyDirectory();
        Row.run(sweep, "--threads", 1, "--csv", folder.resolve("whole.csv")).expect(0);
        assertThat(Files.mismatch(folder.resolve("resumed.csv"), folder.resolve("whole.csv")))
                .isEqualTo(-1);
    }

    @Test
    @Tag("external")
    void slurmRerunsAKilledTaskAndGivesTheSameFile() throws IOException, InterruptedException {
        Path slurm = Cli.ROOT.resolve("cosim/src/test/resources/slurm/one-node.sh");
        Cli.Result run = Shell.run(
                        folder,
                        "set -f; bash '" + slurm + "' hlscosim sweep " + WIDTHS + " --slurm --shards 2 --csv farm.csv")
                .expect(0);
        assertThat(run.err()).contains("runs 2 of 2 shards", "reruns 1 of 2 shards");
        assertThat(folder.resolve("farm.csv"))
                .hasContent(Row.run(WIDTHS + " --csv -").out());
    }

    @Test
    @Tag("external")
    void thePageDrawsBothChartsAndKeepsTextAsText() throws IOException, InterruptedException {
        Path data = Files.writeString(folder.resolve("<b>.csv"), "0.1,0.7,-0.3\n");
        Path page = folder.resolve("sweep.html");
        Row.run("gemm -D ACC_T=ap_fixed<10..14,1..3> --min-sqnr 10", "--input", "A=" + data, "--html", page)
                .expect(0);
        assertThat(Chromium.render(page))
                .contains(
                        ">storage bits (estimate)</text>",
                        ">cheapest</text>",
                        ">ACC_T.W</text>",
                        ">ACC_T.I</text>",
                        "&lt;b&gt;.csv")
                .doesNotContain("<b>");
    }
}
