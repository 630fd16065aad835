package org.hlscosim.cosim.profile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.hlscosim.cosim.bridge.ClientHeaders;
import org.hlscosim.cosim.build.BundledFiles;
import org.hlscosim.cosim.build.Compilation;
import org.hlscosim.cosim.build.Fingerprint;
import org.hlscosim.cosim.build.Macros;
import org.hlscosim.cosim.build.Toolchain;
import org.hlscosim.cosim.build.Unit;
import org.hlscosim.cosim.profile.CountsFile.Site;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.golden.files.WholeFile;

/** What turns a build on the portable headers into one that counts, and reads what it counted. */
public final class Instrumentation {
    /** Higher levels merge the code of different lines, and tail calls lose their caller. No bus trace is needed. */
    private static final List<String> FLAGS = List.of(
            "-DHLSCOSIM_PROFILE",
            "-O1",
            "-gdwarf-4",
            "-g1",
            "-fno-omit-frame-pointer",
            "-fno-optimize-sibling-calls",
            "-fno-sanitize=thread");

    private final Toolchain tools;
    private final Path recorder;

    /** Builds the recorder, or takes it from the cache. */
    public Instrumentation(Toolchain tools) {
        this.tools = tools;
        Path source = BundledFiles.ofHarness("profile", tools.cache()).resolve("recorder.cpp");
        try (Compilation compilation = new Compilation(tools)) {
            Unit unit = compilation.preprocess(
                    "hlscosim's recorder", source, new Macros(Map.of()), List.of("-O2"), List.of());
            byte[] library =
                    Files.readAllBytes(compilation.link(List.of(unit), List.of("-pthread", "-Wl,-z,nodelete")));
            // Programs name it by its path, which must therefore stay the same for the cache to serve them.
            recorder = tools.cache()
                    .subfolder("sources")
                    .resolve("recorder-" + new Fingerprint().add(library).hex() + ".so");
            if (!Files.isRegularFile(recorder) || !Arrays.equals(Files.readAllBytes(recorder), library)) {
                WholeFile.write(recorder, out -> out.write(library));
            }
        } catch (IOException failure) {
            throw FileProblem.of("build", source, failure);
        }
    }

    /** For the compiler and the linker alike. */
    public List<String> flags() {
        List<String> flags = new ArrayList<>(FLAGS);
        flags.addAll(List.of("-Xlinker", recorder.toString()));
        return flags;
    }

    /** Starts to count the calls of a kernel's library. A testbench counts from its start. */
    public void arm(Path library) {
        new CountsFile(library).arm();
    }

    /** What a testbench or a kernel's library has stored so far. */
    public Profile read(Path program) {
        List<Site> sites = new CountsFile(program).read();
        List<Path> ownFolders = List.of(
                tools.headers().folder(),
                BundledFiles.ofHarness("runner", tools.cache()),
                ClientHeaders.install(tools.cache()));
        return new Profile(sites, new Attribution(program, sites, ownFolders));
    }
}
