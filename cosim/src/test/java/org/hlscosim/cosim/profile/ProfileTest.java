package org.hlscosim.cosim.profile;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hlscosim.cosim.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfileTest {
    private static final Path SOURCES = Cli.ROOT.resolve("cosim/src/test/resources/org/hlscosim/cosim/profile");
    private static final Path DENSE = Cli.ROOT.resolve("examples/dense");

    @Test
    void theNarrowAccumulatorComesFirstAndItsSuggestedTypeRemovesTheMismatch(@TempDir Path folder) throws IOException {
        Path project = DENSE.resolve("hlscosim.yaml");
        JsonNode first = profile(project, "-D", "PLANTED_BUG=1").get("lines").get(0);
        assertThat(first.get("text").asText()).contains("acc += weights[row][i] * x[i]");
        assertThat(first.get("stored").asLong()).isEqualTo(1000 * 8 * 16);
        // The sums that the narrow type saw would fit seven bits.
        assertThat(first.get("max").asDouble()).isLessThan(64);
        assertThat(first.get("suggested_type").asText()).isEqualTo("ap_fixed<20,8>");

        for (String name : List.of("dense.cpp", "dense.h", "dense_reference.cpp", "hlscosim.yaml")) {
            Files.writeString(
                    folder.resolve(name),
                    Files.readString(DENSE.resolve(name))
                            .replace(
                                    "ap_fixed<18, 6>",
                                    first.get("suggested_type").asText()));
        }
        Cli.run("verify", folder.resolve("hlscosim.yaml"), "-D", "PLANTED_BUG=1")
                .expect(0);
    }

    @Test
    void everyKindOfStoreLandsOnTheUsersLine(@TempDir Path folder) throws IOException {
        Path source = SOURCES.resolve("stores.cpp");
        Path config = Files.writeString(folder.resolve("hls_config.cfg"), "[hls]\ntb.file=" + source + "\n");
        List<String> rows = new ArrayList<>();
        for (JsonNode row : profile(config, "--out-dir", folder).get("lines")) {
            rows.add(fields(
                    row, "line", "kind", "type", "stored", "wrapped", "saturated", "rounded", "integer_bits_needed"));
        }
        assertThat(rows).containsExactlyInAnyOrderElementsOf(promisedIn(source));

        assertThat(Cli.run("profile", source, "--", "crash").expect(1).out())
                .startsWith("FAIL stores.cpp  the testbench ended with status 134, that of SIGABRT")
                .containsSubsequence(
                        "WRAP ", "stored 40, wrapped 8", "suggest ap_fixed<12,8>", "ap_uint<4> below", "SAT ");
    }

    @Test
    void marksTheQuirksAndNotTheirNearMisses() throws IOException {
        Path source = SOURCES.resolve("quirks.cpp");
        List<String> marks = new ArrayList<>();
        profile(source).get("quirks").forEach(quirk -> marks.add(fields(quirk, "line", "quirk")));
        assertThat(marks).containsExactlyElementsOf(promisedIn(source));
    }

    @Test
    void countsEachCallOnceAcrossReloadsAndNamesTheCaseThatCrashes(@TempDir Path folder) throws IOException {
        Path source = SOURCES.resolve("counter.cpp");
        List<String> rows = new ArrayList<>();
        profile(source, "--cases", 600, "--calls", 6, "--arg", "divisor=1..7")
                .get("lines")
                .forEach(row -> rows.add(fields(row, "line", "stored", "wrapped", "unwrapped_max")));
        assertThat(rows).contains("3 2 0 5.0", "7 600 100 18.0");

        Cli.Result crash = Cli.run("profile", source, "--arg", "divisor=0", "--out-dir", folder)
                .expect(1);
        assertThat(crash.out()).startsWith("FAIL counter  case 1  divisor=0").contains("division by zero");
    }

    @Test
    void aBuiltInRunsOnThePortableHeadersWhateverTheEnvironmentSays(@TempDir Path install) throws IOException {
        Path headers = Files.createDirectory(install.resolve("include"));
        Files.writeString(headers.resolve("ap_int.h"), "#error not these\n");
        Files.writeString(headers.resolve("ap_fixed.h"), "#error not these\n");
        Cli.Result result =
                Cli.runWith(Map.of("XILINX_HLS", install.toString()), "", "profile", "vmac", "--cases", 200);
        assertThat(result.expect(0).out())
                .contains("PROFILE vmac  200 cases", "portable, as profile always uses", "vmac.");
    }

    @Test
    void refusesWhatHasNothingToProfile(@TempDir Path folder) throws IOException {
        Path plain = Files.writeString(folder.resolve("plain.cpp"), "int main() {}\n");
        assertThat(Cli.run("profile", plain).expect(2).err()).contains("stored no ap_int or ap_fixed value");
        assertThat(Cli.run("profile", plain, "--json", plain).expect(2).err()).contains("would overwrite an input");
        assertThat(Cli.run("profile", "vmac", "--", "word").expect(2).err()).contains("are for a testbench");
    }

    private static JsonNode profile(Object... words) throws IOException {
        return new ObjectMapper()
                .readTree(Cli.run("profile", List.of(words), "--json", "-")
                        .expect(0)
                        .out());
    }

    private static String fields(JsonNode row, String... names) {
        return Stream.of(names).map(name -> row.get(name).asText()).collect(Collectors.joining(" "));
    }

    /** What the comments after a source's code say, each behind its line's number. */
    private static List<String> promisedIn(Path source) throws IOException {
        List<String> promises = new ArrayList<>();
        List<String> lines = Files.readAllLines(source);
        for (int i = 0; i < lines.size(); i++) {
            String[] parts = lines.get(i).split(";  // ", -1);
            for (String promise : parts.length == 2 ? parts[1].split("; ", -1) : new String[0]) {
                promises.add((i + 1) + " " + promise);
            }
        }
        return promises;
    }
}
