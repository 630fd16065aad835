package org.hlscosim.cosim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Vectors of the original kernel that must be refused, or that fail once altered. */
class VmacOracleTest {
    @TempDir
    private Path folder;

    @Test
    void configurationsThatLoseResultsAreRefused() {
        for (Path file : Cli.oracleFiles("vmac/refused")) {
            assertThat(Cli.run("replay", file).expect(2).err()).contains(file.toString(), "would lose results");
        }
    }

    private Path altered(String pattern, String replacement) throws IOException {
        String text = Files.readString(Path.of(System.getProperty("hlscosim.oracle"), "vmac", "pf2-d7-addr6.json"));
        assertThat(text).containsPattern(pattern);
        return Files.writeString(folder.resolve("altered.json"), text.replaceFirst(pattern, replacement));
    }

    @Test
    void aWrongResultIsNamedOnBothSides() throws IOException {
        Path file = altered("(\"after\":\\[\"0x\\w{7})\\w", "$10");
        for (String side : List.of("golden", "csim")) {
            Cli.Result result = Cli.run("replay", file, "--on", side).expect(1);
            assertThat(result.out())
                    .contains("case 1 \"scalar-small\"", "Y[0][0].re (mem word 0, bits 6:0)   expected ");
            result.again().expect(1);
        }
    }

    @Test
    void aWrongBitOutsideTheResultsIsAStrayWrite() throws IOException {
        Path file = altered("(\"after\":\\[(\"\\w+\",){14}\"0x)\\w+", "$100000000");
        assertThat(Cli.run("replay", file).expect(1).out()).contains("mem word 14, bits 31:0", "cause: stray-write");
    }

    @Test
    void aWrongBusCountFails() throws IOException {
        assertThat(Cli.run("replay", altered("\"read_words\":", "\"read_words\":1"))
                        .expect(1)
                        .out())
                .contains("mem read_words   expected 16   got 6", "cause: bus-traffic");
    }

    @Test
    void aWrongFaultFailsEvenWhereTheCppDoesNotRun() throws IOException {
        Path file = altered("\"fault\":\"bounds\"", "\"fault\":\"size\"");
        assertThat(Cli.run("replay", file, "--on", "csim").expect(1).out())
                .contains("golden refuses it with fault bounds");
    }

    @Test
    void anArgumentOutOfRangeIsNeverCutToFitTheCpp() throws IOException {
        Path file = altered("\"n_rows\":3", "\"n_rows\":65539");
        assertThat(Cli.run("replay", file, "--on", "csim").expect(1).out())
                .contains("n_rows = 65539 is outside its range");
    }
}
