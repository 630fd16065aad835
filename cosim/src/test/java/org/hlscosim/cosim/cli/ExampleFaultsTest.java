package org.hlscosim.cosim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Faults planted in copies of the examples. The default run must catch each, and give its cause and no other. */
class ExampleFaultsTest {
    private static final Path CORPUS = Cli.ROOT.resolve("cosim/src/test/resources/planted-faults.txt");

    /** One folder for all, so that each example's reference is built once. */
    @TempDir
    private static Path folder;

    static Stream<Object[]> corpus() throws IOException {
        return Files.readAllLines(CORPUS).stream()
                .filter(line -> !line.startsWith("//"))
                .map(line -> line.split(" +# ", -1));
    }

    @ParameterizedTest(name = "{1}: {0}")
    @MethodSource("corpus")
    void getsItsCause(String name, String example, String cause, String good, String bad) throws IOException {
        Path json = folder.resolve("report.json");
        Cli.Result found = verify(example, good, bad, "--json", json).expect(1);
        assertThat(Files.readAllLines(json).stream().filter(line -> line.contains("\"cause\"")))
                .as("%s%n%s", name, found.out())
                .isNotEmpty()
                .allMatch(line -> line.contains('"' + cause + '"'));
    }

    @ParameterizedTest
    @CsvSource({"fir, rounding", "cordic, sign", "dense, overflow"})
    void anExamplePassesAndItsBugFailsAgainForTheSameCause(String example, String cause) {
        Path project = Cli.ROOT.resolve("examples").resolve(example).resolve("hlscosim.yaml");
        Cli.run("verify", project).expect(0);
        Cli.Result found = Cli.run("verify", project, "-D", "PLANTED_BUG=1", "--out-dir", folder)
                .expect(1);
        assertThat(found.out()).containsOnlyOnce("cause: " + cause).contains("shrunk to", "alike: cases");
        assertThat(found.again().expect(1).out()).contains("cause: " + cause);
    }

    @Test
    void shrinksToOneSampleAndNamesTheMode() throws IOException {
        Cli.Result found = verify("fir", "AP_RND, AP_SAT", "AP_TRN, AP_SAT").expect(1);
        assertThat(found.out()).contains("  n=1\n", "inputs: x[0]=", "That fits AP_TRN in the kernel");
        assertThat(verify("fir", "AP_RND, AP_SAT", "AP_TRN, AP_SAT", "--threads", 1)
                        .out())
                .isEqualTo(found.out());
    }

    @Test
    void shrinkingKeepsToTheUsersRanges() throws IOException {
        Cli.Result found = verify("fir", "AP_RND, AP_SAT", "AP_TRN, AP_SAT", "--arg", "n=3..9", "--arg", "x=0.25..0.5");
        assertThat(found.expect(1).out()).contains("  n=3\n", "x[2]=0.");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '#', textBlock = """
            crash         # if (x[i] > 0.5) *(volatile int*)8 = 0;
            assert        # if (x[i] > 0.5) acc[99] = 1;
            out-of-bounds # acc += x[i + 1];
            timeout       # for (volatile int k = 0; k < 1; k = 0) {}
            """)
    void aStopGivesItsSourceLine(String cause, String statement) throws IOException {
        String store = "y[i] = result_t(acc);";
        long line = 1
                + Files.readAllLines(Cli.ROOT.resolve("examples/fir/fir.cpp")).stream()
                        .takeWhile(text -> !text.contains(store))
                        .count();
        Cli.Result found = verify(
                "fir", store, statement + store, "--timeout", cause.equals("timeout") ? 1 : 60, "--max-findings", 1);
        assertThat(found.expect(1).out()).containsPattern("cause: " + cause + "\\..*, at fir.cpp:" + line + "\\.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            rounding # AP_RND, AP_SAT # AP_TRN, AP_SAT
            overflow # AP_RND, AP_SAT # AP_RND, AP_WRAP
            unknown  # k < TAPS; ++k  # k < TAPS - 1; ++k
            """)
    void recordedVectorsAloneGiveACause(String cause, String good, String bad) throws IOException {
        Path vectors = folder.resolve("fir.json");
        Cli.run("export", Cli.ROOT.resolve("examples/fir/hlscosim.yaml"), "-o", vectors)
                .expect(0);
        Path kernel = plant("fir", good, bad).resolveSibling("fir.cpp");
        assertThat(Cli.run("replay", vectors, "--kernel", kernel, "--top", "fir")
                        .expect(1)
                        .out())
                .contains("cause: " + cause);
    }

    private static Cli.Result verify(String example, String good, String bad, Object... flags) throws IOException {
        return Cli.run("verify", plant(example, good, bad), "--out-dir", folder, List.of(flags));
    }

    /** Returns the copy's project file. */
    private static Path plant(String example, String good, String bad) throws IOException {
        Path copy = Files.createDirectories(folder.resolve(example));
        try (Stream<Path> files = Files.list(Cli.ROOT.resolve("examples").resolve(example))) {
            for (Path file : files.toList()) {
                Files.writeString(copy.resolve(file.getFileName()), Files.readString(file));
            }
        }
        Path kernel = copy.resolve(example + ".cpp");
        String text = Files.readString(kernel);
        String[] wrong = bad.split(" ;; ", -1);
        String[] right = good.split(" ;; ", -1);
        for (int i = 0; i < right.length; i++) {
            assertThat(text).containsOnlyOnce(right[i]);
            text = text.replace(right[i], wrong[i]);
        }
        Files.writeString(kernel, text);
        return copy.resolve("hlscosim.yaml");
    }
}
