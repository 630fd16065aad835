package org.hlscosim.cosim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hlscosim.golden.stimulus.ArgumentBounds;
import org.hlscosim.golden.stimulus.GeneratedCases;
import org.hlscosim.model.BuiltInKernels;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.run.Call;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Golden;
import org.hlscosim.model.run.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The stimulus and the faults of the kernels that move and pack bits. */
class MovesCommandTest {
    @TempDir
    private Path folder;

    private static Map<String, String> settings(String text) {
        return Stream.of(text.split(" ", -1))
                .filter(setting -> !setting.equals("-"))
                .map(setting -> setting.split("=", 2))
                .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1]));
    }

    private static List<Outcome> outcomes(String name, String config, String bounds, int count) {
        ConfiguredKernel kernel = ConfiguredKernel.of(BuiltInKernels.named(name), settings(config));
        GeneratedCases cases = new GeneratedCases(
                kernel.design(), ArgumentBounds.parse(kernel.signature(), settings(bounds)), 1, count);
        Golden golden = kernel.design().newGolden();
        List<Outcome> outcomes = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            Case given = cases.get(index);
            outcomes.add(Call.run(golden, kernel.signature(), given));
        }
        return outcomes;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            tile-move   # -                        # op=scatter_bytes dst_addr=3
            tile-move   # -                        # src_addr=0 dst_addr=0 index_addr=0
            tile-move   # -                        # rows=3..9 src_stride=-64..-1 dst_stride=5..99
            tile-move   # -                        # cols=300 index_stride=0
            tile-move   # DATA_T=FP64 INDEX_T=U8   # src_addr=-100
            tile-move   # DATA_T=S32 INDEX_T=S64   # dst_addr=-9000000000000000000..-8000000000000000000
            tile-move   # DATA_T=U4X2 INDEX_T=S16  # op=gather_scaled src_addr=1..5000
            dma-copy    # -                        # n_bytes=2048
            dma-copy    # -                        # n_bytes=0
            dma-copy    # -                        # src_addr=7 n_bytes=2000..4000
            dma-copy    # -                        # src_addr=0..99 dst_addr=16
            vliw-bundle # -                        # in_addr=0
            vliw-bundle # -                        # out_addr=5 n_bundles=0..50
            vliw-bundle # -                        # in_addr=0 out_addr=6
            """)
    void casesAreLaidOutAroundPinsAndBounds(String kernel, String config, String bounds) {
        assertThat(outcomes(kernel, config, bounds, 150)).allMatch(Outcome.Completed.class::isInstance);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            tile-move   # -           # rows=4294967296 cols=4294967296      # size (rows = 4294967296, cols = 4294967296
            tile-move   # -           # rows=18446744073709551615            # size (rows = 18446744073709551615
            tile-move   # DATA_T=S4X2 # op=gather_bytes                      # argument (op = gather_bytes with DATA_T=S4X2
            tile-move   # -           # op=copy src_addr=-1                  # alignment (row 0 at src_addr = -1
            tile-move   # -           # op=copy src_addr=-2                  # read of
            dma-copy    # -           # n_bytes=4294967304                   # size (src_addr=
            dma-copy    # -           # src_addr=18446744073709551615 n_bytes=2 # at 0xfffffffffffffff8
            vliw-bundle # -           # n_bundles=6148914691236517206        # n_bundles = 6148914691236517206 runs past
            vliw-bundle # -           # in_addr=18446744073709551615         # bounds (in_addr = 18446744073709551615
            vliw-bundle # -           # in_addr=1 out_addr=3 n_bundles=1     # share word 3
            """)
    void argumentsThatCannotBeLegalAreRefusedByValue(String kernel, String config, String bounds, String fault) {
        assertThat(outcomes(kernel, config, bounds, 3))
                .allSatisfy(outcome -> assertThat(outcome.describe()).contains(fault));
    }

    @Test
    void tileMovesExportNoBusCounts() throws IOException {
        Path file = folder.resolve("moves.json");
        Cli.run("export", "tile-move", "--cases", 5, "-o", file).expect(0);
        assertThat(Files.readString(file)).contains("\"after\"").doesNotContain("\"bus\"");
    }
}
