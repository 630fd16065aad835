package org.hlscosim.cosim.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.hlscosim.cosim.cli.Cli;
import org.hlscosim.cosim.html.Chromium;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimingCommandTest {
    private static final Path RECORDED = Path.of(System.getProperty("hlscosim.oracle"), "vmac", "rtl-timing.json");
    private static final String AS_RECORDED = "vmac -D MEM_BW=32 --arg n_rows=4 --arg n_cols=4";

    @TempDir
    private Path folder;

    private static Cli.Result timing(String words, Object... more) {
        return Cli.run("timing", List.of(words.split(" ", -1)), List.of(more));
    }

    private static String json(String words, Object... more) {
        return timing(words + " --json -", more).expect(0).out();
    }

    private static List<Double> numbers(String json, String key) {
        return Pattern.compile('"' + key + "\" ?: ([\\d.]+)")
                .matcher(json)
                .results()
                .map(match -> Double.valueOf(match.group(1)))
                .toList();
    }

    private static double cycles(String json) {
        return numbers(json, "cycles").get(0);
    }

    private Path csv(String text) throws IOException {
        return Files.writeString(folder.resolve("cycles.csv"), text);
    }

    @Test
    void readingBFromAHalvesTheReadsAndKeepsTheCycles() {
        String apart = json(AS_RECORDED);
        String same = json(AS_RECORDED + " --arg b_addr=0");
        assertThat(numbers(apart, "words")).containsExactly(32.0, 4.0);
        assertThat(numbers(apart, "bursts")).containsExactly(32.0, 4.0);
        assertThat(numbers(same, "words")).containsExactly(16.0, 4.0);
        assertThat(cycles(same)).isEqualTo(cycles(apart)).isEqualTo(347);
        assertThat(timing("vmac").expect(0).out()).contains("(uncalibrated estimate)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"n_rows\": 4,", "\"n_rows\": 6,", "\"n_cols\": 8,", "\"n_cols\": 16,"})
    void threeRecordedSizesPredictTheFourth(String size) throws IOException {
        List<String> kept = new ArrayList<>();
        String left = "";
        for (String line : Files.readAllLines(RECORDED)) {
            if (line.contains(size)) {
                left = line;
            } else if (line.contains("\"read_bursts\"")) {
                kept.add("%.0f,%.0f,%.0f"
                        .formatted(
                                numbers(line, "n_rows").get(0),
                                numbers(line, "n_cols").get(0),
                                cycles(line)));
            }
        }
        String query = "vmac -D MEM_BW=32 --arg n_rows=%.0f --arg n_cols=%.0f"
                .formatted(
                        numbers(left, "n_rows").get(0), numbers(left, "n_cols").get(0));
        String blind = json(query, "--calibrate", csv("n_rows,n_cols,cycles\n" + String.join("\n", kept)));
        assertThat(cycles(blind)).isCloseTo(cycles(left), withinPercentage(2.7));
        assertThat(numbers(blind, "words").get(0))
                .isEqualTo(2 * numbers(left, "trips").get(0));
        assertThat(blind).contains("\"worst_left_out_error\" : null");
        assertThat(numbers(json("vmac", "--calibrate", RECORDED), "left_out"))
                .anyMatch(predicted -> Math.abs(predicted - cycles(blind)) < 3);
    }

    @Test
    void aQueryOutsideThePointsSaysHow() {
        assertThat(timing("vmac --arg n_cols=12", "--calibrate", RECORDED)
                        .expect(0)
                        .out())
                .contains("(calibrated estimate)", "5 points of 4 sizes", "Leave-one-out error: at most 2.")
                .doesNotContain("outside");
        assertThat(timing("vmac --arg n_rows=64 --arg reduce=false -D MEM_BW=64", "--calibrate", RECORDED)
                        .expect(0)
                        .out())
                .contains("(extrapolated estimate)", "pays row 64 times, the points 4..8")
                .contains("no point has reduce=false", "the points have MEM_BW=32");
    }

    @Test
    void anUndeterminedFitIsRefusedUntilAConstantIsHeld() throws IOException {
        Path file = csv("\ufeffRun 3\r\n\r\nN_COLS; Cycles\r\n4;300\r\n;\r\n8.0;462.0\r\n1.6E+01;7.860e+02\r\n");
        assertThat(timing("vmac", "--calibrate", file).expect(2).err()).contains("cannot tell apart call, row;");
        assertThat(timing("vmac --set row=7", "--calibrate", file).expect(0).out())
                .containsPattern("trip +20 +fitted")
                .containsPattern("call +81 +fitted");
    }

    @Test
    void aFitRecoversTheConstantsThatMadeItsPoints() throws IOException {
        StringBuilder table = new StringBuilder("m,k,cycles\n");
        for (int[] size : new int[][] {{16, 16}, {20, 40}, {3, 7}, {48, 5}}) {
            String call = "sgemm --set call=50 --set move=12 --set mac=4 --arg m=" + size[0] + " --arg k=" + size[1];
            table.append(size[0] + "," + size[1] + "," + (long) cycles(json(call + " --arg n=8")) + "\n");
        }
        assertThat(timing("sgemm --arg n=8", "--calibrate", csv(table.toString()))
                        .expect(0)
                        .out())
                .containsPattern("(?s)call +50 +fitted.*move +12 +fitted.*mac +4 +fitted")
                .contains("at most 0.00%");
    }

    @Test
    void aCopyCostsTheSumOfItsTransfers() {
        String copy = json("dma-copy --arg src_addr=3 --arg dst_addr=21 --arg n_bytes=14");
        assertThat(cycles(copy)).isEqualTo(3 * 77 + 3 * 61 + 0.5 * (24 + 5 * 8));
        assertThat(numbers(copy, "bursts")).containsExactly(3.0, 3.0);
    }

    @Test
    void theBusStallsAScheduleThatItCannotFeed() {
        assertThat(cycles(json(AS_RECORDED + " --arg b_addr=0 --memory-latency 5")))
                .isEqualTo(347 + 16 * 5);
        assertThat(cycles(json(AS_RECORDED + " --memory-latency 5 --m-axi latency=5")))
                .isEqualTo(347 + 4 * 5);
        assertThat(cycles(json(AS_RECORDED + " --set trip=1"))).isEqualTo(347 - 16 * (18 - 2));
    }

    @Test
    void aKernelWithoutAScheduleGetsBusFiguresOnly() {
        assertThat(timing("tile-move").expect(0).out()).contains("no cycle model");
        String single = json("tile-move --m-axi max_read_burst_length=1");
        assertThat(single).contains("\"cycles\" : null");
        assertThat(numbers(single, "bursts").get(0))
                .isPositive()
                .isEqualTo(numbers(single, "beats").get(0));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            vmac --arg n_rows=1..4|one value, not a range
            vmac --arg a_addr=1|the call is illegal: fault alignment
            vmac --set trips=2|did you mean trip?
            vmac --m-axi max_read_burst_length=10|must be a power of two
            gemm --arg m=4000000000|limit of 1 GiB
            tile-move --vcd -|has no cycle model
            top.cpp|needs a built-in kernel
            """)
    void badFlagsAreNamed(String words, String message) {
        assertThat(timing(words).expect(2).err()).contains(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n_rows,time/4,9|no column is named cycles
            n_row,cycles/4,9|did you mean n_rows?
            n_rows,cycles/4,1.258|line 2: cycles "1.258" must be a whole number
            n_rows,cycles/4,1,258|line 2 has 3 values
            n_rows,cycles|holds no measurements
            n_rows,cycles/4,9/#REF!,9|line 3: argument n_rows="#REF!"
            '# n_rows,cycles/x,9'|line 2: argument n_rows="x"
            """)
    void badFilesAreNamed(String lines, String message) throws IOException {
        assertThat(timing("vmac", "--calibrate", csv(lines.replace('/', '\n')))
                        .expect(2)
                        .err())
                .contains("cycles.csv", message);
    }

    @Test
    void theWaveformHasTheSpacingOfTheRecordedTrace() throws IOException {
        List<Long> recorded = Pattern.compile("_ns\": \\[(.*)]")
                .matcher(Files.readString(RECORDED))
                .results()
                .flatMap(list -> Pattern.compile("\\d+").matcher(list.group(1)).results())
                .map(MatchResult::group)
                .map(nanoseconds -> Long.parseLong(nanoseconds) / 10)
                .sorted()
                .toList();
        String dump = timing(AS_RECORDED + " --vcd -").expect(0).out();
        List<Long> drawn = new ArrayList<>(highCycles(dump, "ARVALID"));
        drawn.addAll(highCycles(dump, "AWVALID"));
        long shift = recorded.get(0) - drawn.get(0);
        assertThat(drawn.stream().map(cycle -> cycle + shift)).hasSize(36).containsExactlyElementsOf(recorded);
    }

    private static List<Long> highCycles(String dump, String signal) {
        String code = dump.replaceFirst("(?s).* (\\S+) " + signal + " .*", "$1");
        List<Long> cycles = new ArrayList<>();
        long now = 0;
        boolean high = false;
        for (String line : dump.lines().toList()) {
            for (long next = line.startsWith("#") ? Long.parseLong(line.substring(1)) : now; now < next; now++) {
                if (high) {
                    cycles.add(now);
                }
            }
            high = line.equals("1" + code) || (high && !line.equals("0" + code));
        }
        return cycles;
    }

    @Test
    @Tag("external")
    void thePageDrawsATimeline() throws IOException, InterruptedException {
        Path page = folder.resolve("timing.html");
        timing(AS_RECORDED, "--html", page).expect(0);
        assertThat(Chromium.render(page)).contains("347 cycles", "<svg", ">mem read</text>", "#d9730d");
    }
}
