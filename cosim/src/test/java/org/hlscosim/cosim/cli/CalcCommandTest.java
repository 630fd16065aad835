package org.hlscosim.cosim.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class CalcCommandTest {
    private static final String THREE = "ap_int<8>\t0x03\t3\n";

    @Test
    void takesExpressionsThatStartWithAMinus() {
        assertThat(Cli.run("calc", "-ap_uint<7>(125) + 0 & 0", "-1", "--", "-(2)")
                        .expect(0)
                        .out())
                .isEqualTo("ap_int<33>\t0x000000000\t0\nap_int<32>\t0xffffffff\t-1\nap_int<32>\t0xfffffffe\t-2\n");
        assertThat(Cli.run("calc", "--help").expect(0).out()).contains("EXPR", "Examples:");
    }

    @Test
    void readsFilesAsWindowsSavesThem() {
        String input = "\uFEFFap_int<8>(3)\r\n\r\n \t\r\n  ap_int<8>(3) ";
        assertThat(Cli.runWith(Map.of(), input, "calc").expect(0).out()).isEqualTo(THREE + THREE);
    }

    @Test
    void marksABadLineAndGoesOn() {
        assertThat(Cli.runWith(Map.of(), "1 / 0\nap_int<8>(3)\n", "calc")
                        .expect(2)
                        .out())
                .isEqualTo("error\tcolumn 3: division by zero\n" + THREE);
    }

    @Test
    void answersEachLineBeforeWaitingForTheNext() {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        List<String> shownAtEachRead = new ArrayList<>();
        InputStream keyboard = new ByteArrayInputStream("ap_int<8>(3)\n".getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                shownAtEachRead.add(screen.toString(UTF_8));
                return super.read(buffer, offset, length);
            }
        };
        PrintStream buffered = new PrintStream(new BufferedOutputStream(screen), false, UTF_8);
        assertThat(Hlscosim.run(new Terminal(keyboard, buffered, buffered, Map.of(), "hlscosim", false), "calc"))
                .isZero();
        assertThat(shownAtEachRead).containsExactly("", THREE);
    }

    @Test
    void printsWhatItsPageShows() throws IOException {
        String page = Files.readString(Cli.ROOT.resolve("docs/calc.md"));
        List<MatchResult> sessions = Pattern.compile("\\$ hlscosim calc '(.*)'\n([^$`]+)")
                .matcher(page)
                .results()
                .toList();
        assertThat(sessions).isNotEmpty();
        for (MatchResult session : sessions) {
            assertThat(Cli.run("calc", List.of(session.group(1).split("' '", -1)))
                            .out())
                    .isEqualTo(session.group(2));
        }
    }
}
