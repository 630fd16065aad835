package org.hlscosim.cosim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Faults that pass for others on thin evidence. Replaying the one shrunk case must name the same cause. */
class LookAlikeCausesTest {
    private static final Path KERNELS = Cli.ROOT.resolve("cosim/src/test/resources/kernels/causes.cpp");

    @TempDir
    private Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '#', textBlock = """
            missed_count       # unknown
            narrow_count       # overflow
            not_inverted       # unknown.*every bit inverted
            halves_swapped     # indexing.*halves swapped
            xor_for_sum        # unknown
            unsigned_maximum   # sign
            half_conjugate     # sign.*values of re that
            fault_in_one_mode  # unknown
            offset             # unknown.*1 LSB too low
            unset_winner       # uninitialised
            fused              # rounding
            symmetric_feedback # overflow.*AP_SAT_SYM
            """)
    void getsItsCauseTwice(String top, String cause) throws IOException {
        Cli.Result found = Cli.run(
                        "verify",
                        withBug(1, top),
                        "--reference",
                        withBug(0, top),
                        "--out-dir",
                        folder,
                        "--max-findings",
                        1)
                .expect(1);
        assertThat(found.out()).containsPattern("cause: " + cause);
        assertThat(found.again().expect(1).out()).containsPattern("cause: " + cause);
    }

    /** The one kernel alone, since another's static variable would make every case part of a sequence. */
    private Path withBug(int bug, String top) throws IOException {
        String kernel = Pattern.compile("\n\n")
                .splitAsStream(Files.readString(KERNELS))
                .filter(text -> text.contains(" " + top + "("))
                .findFirst()
                .orElseThrow();
        return Files.writeString(
                folder.resolve(bug + ".cpp"), "#include <stdint.h>\n#define BUG " + bug + "\n" + kernel);
    }
}
