package org.hlscosim.cosim.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;

/**
 * What a command printed when it ran inside this JVM.
 *
 * @param status 0 if all agreed, 1 for a finding, and 2 for bad input or nothing compared
 */
public record Captured(int status, String out, String err) {

    /** Runs the words that would follow {@code hlscosim} in a shell. */
    public static Captured run(List<String> words, Map<String, String> environment, InputStream in) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(
                in,
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                environment,
                "hlscosim",
                false);
        int status = Hlscosim.run(terminal, words.toArray(String[]::new));
        return new Captured(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    public boolean agreed() {
        return status == ExitCode.AGREED;
    }

    public boolean hasFinding() {
        return status == ExitCode.FINDING;
    }
}
