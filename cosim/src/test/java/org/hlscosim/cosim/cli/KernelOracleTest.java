package org.hlscosim.cosim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hlscosim.golden.vectors.VectorReader;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Vectors that outside programs produced, in the oracle folder of each kernel's name. */
class KernelOracleTest {
    @TempDir
    private Path folder;

    static Stream<Path> recordings() {
        return Stream.of("vmac", "gemm", "sgemm", "tile-move", "dma-copy", "vliw-bundle")
                .flatMap(kernel -> Cli.oracleFiles(kernel).stream())
                .filter(file -> !file.endsWith("rtl-timing.json"));
    }

    @ParameterizedTest
    @MethodSource("recordings")
    void replayOnBothSidesAndTheirConfigurationVerifies(Path file) throws IOException {
        String text = Files.readString(file);
        String onGolden = Cli.run("replay", file).expect(0).out();
        assertThat(onGolden).doesNotContain("unchecked");
        assertThat(onGolden.contains("bus counts of")).as(onGolden).isEqualTo(text.contains("read_words"));
        String onCsim = Cli.run("replay", file, "--on", "csim").expect(0).out();
        assertThat(onCsim).doesNotContain("unchecked");
        assertThat(onCsim.contains("bus counts of")).as(onCsim).isEqualTo(text.contains("read_words"));
        List<String> words = new ArrayList<>();
        try (VectorReader reader = new VectorReader(file)) {
            words.add(reader.header().kernel());
            reader.header().config().forEach((key, value) -> words.add("-D" + key + "=" + value));
        }
        assertThat(Cli.run("verify", words, "--cases=400", "--out-dir", folder)
                        .expect(0)
                        .out())
                .startsWith("PASS " + words.get(0) + "  400 cases")
                .doesNotContain("in the first");
    }
}
