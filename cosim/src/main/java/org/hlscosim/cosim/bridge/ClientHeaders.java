package org.hlscosim.cosim.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.hlscosim.cosim.build.BuildCache;
import org.hlscosim.cosim.build.BundledFiles;
import org.hlscosim.cosim.build.CppText;
import org.hlscosim.cosim.build.Fingerprint;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.golden.files.WholeFile;

/**
 * The headers through which a testbench calls this hlscosim. They go to a folder of the cache whose name outlasts
 * upgrades, with one more that says where the JVM and the jars are, so that no such path need survive a shell.
 */
public final class ClientHeaders {

    /** What a program that includes the headers must link with. */
    public static final List<String> LINKER_FLAGS = List.of("-pthread", "-ldl");

    /** With these the JVM prints nothing, leaves no file and keeps away from the testbench's signals and limits. */
    private static final List<String> JVM_OPTIONS = List.of(
            "-Xrs",
            "-XX:+AllowUserSignalHandlers",
            "-XX:-MaxFDLimit",
            "-XX:-UsePerfData",
            "-XX:+UseSerialGC",
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            "-Xshare:auto",
            "--enable-native-access=ALL-UNNAMED");

    private ClientHeaders() {}

    /** Brings the folder up to date and returns it. */
    public static Path install(BuildCache cache) {
        String java = System.getProperty("java.home");
        Path jar = BundledFiles.origin(ClientHeaders.class);
        String home = System.getProperty("hlscosim.home", jar.toString());
        Path folder = cache.subfolder("client")
                .resolve(new Fingerprint().add(home).add(java).hex());
        Path shipped = BundledFiles.ofHarness("client", cache);
        try (Stream<Path> files = Files.walk(shipped)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                update(folder.resolve(shipped.relativize(file)), Files.readAllBytes(file));
            }
            update(
                    folder.resolve("hlscosim/install.h"),
                    installHeader(java, jar).getBytes(UTF_8));
        } catch (IOException failure) {
            throw FileProblem.of("write headers to", folder, failure);
        }
        return folder;
    }

    private static String installHeader(String java, Path jar) {
        List<String> jars = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (!entry.isEmpty() && Files.exists(Path.of(entry))) {
                jars.add(Path.of(entry).toAbsolutePath().toString());
            }
        }
        List<String> options = new ArrayList<>(JVM_OPTIONS);
        options.add("-Djava.class.path=" + String.join(File.pathSeparator, jars));
        Path archive = jar.resolveSibling("classes.jsa");
        if (Files.exists(archive)) {
            options.add("-XX:SharedArchiveFile=" + archive);
        }
        return "// Written by `hlscosim flags`.\n" + define("JAVA", List.of(java)) + define("JARS", jars)
                + define("OPTIONS", options);
    }

    private static String define(String name, List<String> texts) {
        StringJoiner line = new StringJoiner(", \\\n  ", "#define HLSCOSIM_INSTALLED_" + name + " \\\n  ", "\n");
        texts.forEach(text -> line.add(CppText.literal(text)));
        return line.toString();
    }

    /** An unchanged file keeps its date, so that make rebuilds nothing. */
    private static void update(Path file, byte[] contents) throws IOException {
        if (!Files.isRegularFile(file) || !Arrays.equals(Files.readAllBytes(file), contents)) {
            WholeFile.write(file, out -> out.write(contents));
        }
    }
}
