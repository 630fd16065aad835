package org.hlscosim.cosim.junit;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hlscosim.cosim.cli.Captured;
import org.hlscosim.model.input.BadInputException;

/**
 * {@code verify} and {@code replay} as assertions, for JUnit or any other framework. Each takes the flags of its
 * command, one word to a string.
 *
 * <p>A finding throws {@link AssertionError} with the command's report. Bad input, a missing compiler and a run that
 * compared nothing throw {@link BadInputException}, so that they show as errors of the test and never as a pass.
 */
public final class KernelAssertions {

    private KernelAssertions() {}

    /** Checks a kernel's C++ against its golden: {@code assertAgrees("vmac", "--source", "hls/my_vmac.cpp")}. */
    public static void assertAgrees(String kernel, String... flags) {
        check("verify", kernel, flags);
    }

    /** Checks a vector file, by default on the golden: {@code assertReplays(Path.of("vectors.json"), "--on", "csim")}. */
    public static void assertReplays(Path vectors, String... flags) {
        check("replay", vectors.toAbsolutePath().toString(), flags);
    }

    private static void check(String command, String subject, String... flags) {
        List<String> words = new ArrayList<>(List.of(command, subject));
        words.addAll(List.of(flags));
        Captured run = Captured.run(words, System.getenv(), InputStream.nullInputStream());
        String printed = (run.out() + run.err()).strip();
        if (run.hasFinding()) {
            throw new AssertionError(printed);
        }
        if (!run.agreed()) {
            throw new BadInputException(printed);
        }
    }
}
