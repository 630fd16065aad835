package org.hlscosim.cosim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputDataTest {
    private static final String TOP = """
            #include <ap_fixed.h>
            ap_fixed<8, 4> last(const ap_fixed<8, 4> x[4]) { return %s; }
            """;

    @TempDir
    Path folder;

    private Cli.Result verify(String numbers) throws IOException {
        return Cli.run(
                "verify",
                Files.writeString(
                        folder.resolve("kernel.cpp"),
                        TOP.formatted("x[0] == 1.25 && x[1] == 7.9375 && x[2] == 0.125 ? x[0] : x[3]")),
                "--reference",
                Files.writeString(folder.resolve("plain.cpp"), TOP.formatted("x[3]")),
                "--input",
                "x=" + Files.writeString(folder.resolve("x.csv"), numbers),
                List.of("--cases", "2", "--out-dir", folder));
    }

    @Test
    void theFirstCasesTakeTheNearestValuesToTheUsersNumbers() throws IOException {
        assertThat(verify("0,0,0,0\n1.25,100,0.1,-3\n").expect(1).out())
                .contains("x: 8 numbers from", "1 clipped, 1 rounded");
        verify("0,0,0,0\n1.25,7,0.1,-3\n").expect(0);
        assertThat(verify("1,2,3\n").expect(2).err()).contains("--input x", "holds 3 elements, but each call takes 4");
    }
}
