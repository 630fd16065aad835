package org.hlscosim.cosim.build;

import com.sun.jna.Native;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hlscosim.model.input.BadInputException;

/**
 * A JVM that loads built code through JNA, and whose standard output is left to its replies.
 *
 * @param classes its main class, and then one of each further module that it needs
 */
public record WorkerJvm(List<Class<?>> classes, List<String> options) {

    /** Starts one, after {@code setUp} has given it a folder, arguments and the like. */
    public Process start(Path scratch, UnaryOperator<ProcessBuilder> setUp) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-XX:+SuppressFatalErrorMessage",
                "-XX:-CreateCoredumpOnCrash",
                "-XX:+DisplayVMOutputToStderr",
                "-Xlog:disable",
                "--enable-native-access=ALL-UNNAMED",
                "-Djna.tmpdir=" + scratch,
                // Libraries are loaded by full path, which spares JNA a search of the system.
                "-Djna.nosys=true",
                "-Djna.platform.library.path=" + scratch,
                "-Djna.encoding=UTF-8"));
        command.addAll(options);
        String classPath = Stream.concat(classes.stream(), Stream.of(Native.class))
                .map(type -> BundledFiles.origin(type).toString())
                .collect(Collectors.joining(File.pathSeparator));
        String archive = System.getProperty("hlscosim.archive");
        if (archive != null) {
            // The launcher's class-data archive serves only the class path that it was made with.
            command.add("-XX:SharedArchiveFile=" + archive);
            classPath = System.getProperty("java.class.path");
        }
        command.addAll(List.of("-cp", classPath, classes.get(0).getName()));
        ProcessBuilder builder = new ProcessBuilder(command);
        // Options meant for the main JVM could print into the replies, or claim its debugger's port.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"));
        try {
            Process worker = setUp.apply(builder).start();
            offerToOutOfMemoryKiller(worker);
            return worker;
        } catch (IOException failure) {
            throw new BadInputException("cannot start a worker: " + failure.getMessage(), failure);
        }
    }

    /** If kernels use up the machine's memory, Linux should end a worker, and none of the user's other programs. */
    private static void offerToOutOfMemoryKiller(Process worker) {
        try {
            Files.writeString(Path.of("/proc/" + worker.pid() + "/oom_score_adj"), "1000", StandardOpenOption.WRITE);
        } catch (IOException refused) {
            // Linux then chooses by size alone.
        }
    }

    /** Waits for a worker, and says how it ended. */
    public static String ending(Process worker) {
        int status = Children.statusOf(worker);
        return status > Children.SIGNALLED
                ? "was killed by signal " + (status - Children.SIGNALLED)
                : "ended with status " + status;
    }
}
