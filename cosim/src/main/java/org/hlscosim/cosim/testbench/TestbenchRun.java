package org.hlscosim.cosim.testbench;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.hlscosim.cosim.build.Children;
import org.hlscosim.golden.batch.AtExit;
import org.hlscosim.golden.files.FileProblem;
import org.jspecify.annotations.Nullable;

/** Runs a testbench on this process's own standard streams, so that its output keeps its order. */
public final class TestbenchRun {

    /** HLS code keeps large arrays on the stack. If the hard limit is lower, the usual stack stays. */
    private static final String WITH_LARGE_STACK = "ulimit -S -s 1048576 2>/dev/null; exec \"$@\"";

    /** Its input ends when this JVM does, even by SIGKILL, which runs no shutdown hook. */
    private static final String GUARDIAN = "read -r never || kill -KILL \"$1\"";

    private static final Map<Integer, String> SIGNALS =
            Map.of(4, "SIGILL", 6, "SIGABRT", 7, "SIGBUS", 8, "SIGFPE", 9, "SIGKILL", 11, "SIGSEGV");

    private TestbenchRun() {}

    /** How the testbench failed, to follow its name in a sentence; empty if {@code main} returned 0. */
    public static Optional<String> run(Path program, List<String> arguments, Path folder, @Nullable Duration timeout) {
        return runThrough(WITH_LARGE_STACK, program, arguments, folder, timeout);
    }

    /** As {@link #run}, with all that it prints on standard error. */
    public static Optional<String> runAside(
            Path program, List<String> arguments, Path folder, @Nullable Duration timeout) {
        return runThrough(WITH_LARGE_STACK + " >&2", program, arguments, folder, timeout);
    }

    /** Whether a failure is a signal or a timeout, and not a status of the testbench's choosing. */
    public static boolean isCrash(String failure) {
        return !failure.matches("ended with status \\d+");
    }

    private static Optional<String> runThrough(
            String script, Path program, List<String> arguments, Path folder, @Nullable Duration timeout) {
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", script, "csim", program.toString()));
        command.addAll(arguments);
        try {
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .inheritIO()
                    .start();
            AtExit killer = new AtExit(() -> Children.kill(process));
            try (killer) {
                return await(process, timeout);
            }
        } catch (IOException failure) {
            throw FileProblem.of("run", program, failure);
        }
    }

    private static Optional<String> await(Process process, @Nullable Duration timeout) throws IOException {
        Process guardian =
                new ProcessBuilder("/bin/sh", "-c", GUARDIAN, "guardian", Long.toString(process.pid())).start();
        try {
            if (timeout != null && !process.waitFor(timeout.toMillis(), TimeUnit.MILLISECONDS)) {
                return Optional.of("was stopped after " + timeout.toMillis() / 1000.0 + " s");
            }
            return failure(Children.statusOf(process));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(interrupted);
        } finally {
            guardian.destroyForcibly();
        }
    }

    private static Optional<String> failure(int status) {
        String signal = SIGNALS.get(status - Children.SIGNALLED);
        return status == 0
                ? Optional.empty()
                : Optional.of("ended with status " + status + (signal == null ? "" : ", that of " + signal));
    }
}
