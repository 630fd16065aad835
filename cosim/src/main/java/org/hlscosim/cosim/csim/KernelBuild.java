package org.hlscosim.cosim.csim;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import org.hlscosim.cosim.build.ApHeaders;
import org.hlscosim.cosim.build.BundledFiles;
import org.hlscosim.cosim.build.Compilation;
import org.hlscosim.cosim.build.Macros;
import org.hlscosim.cosim.build.Preprocessed;
import org.hlscosim.cosim.build.Tool;
import org.hlscosim.cosim.build.Unit;
import org.hlscosim.cosim.glue.TwinGlue;
import org.hlscosim.golden.batch.Tasks;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.Twin;
import org.hlscosim.model.port.Port;

/**
 * The two shared libraries that a worker loads, built or taken from the cache.
 *
 * @param provenance what they were made from, by label, for reports
 * @param userFiles the kernel's own sources and headers, as normalized absolute paths
 * @param fillsVariables whether its uninitialised native variables start as a pattern
 * @param tracing what it shows of its loads and stores
 * @param rebuild builds the same code with other tracing and further compiler flags
 */
public record KernelBuild(
        Path runner,
        Path kernel,
        Map<String, String> provenance,
        Set<Path> userFiles,
        boolean fillsVariables,
        Tracing tracing,
        BiFunction<Tracing, List<String>, KernelBuild> rebuild) {
    /** Writable symbols that are the toolchain's or ours, and no state of the kernel's. */
    private static final String NO_STATE =
            ".* (_ZStL8__ioinit|completed\\.\\d+|DW\\.ref\\..*|_ZT.*|.*hlscosim.*|.*active_host)";

    /** Links units, of which one defines {@code hlscosim_call_top}. */
    public static KernelBuild of(Compilation compilation, List<Unit> units, List<String> linkerFlags, Tracing wanted) {
        ApHeaders chosen = compilation.tools().headers();
        String headers = headersIn(units, chosen);
        Tracing tracing = wanted.within(
                compilation,
                units.stream().flatMap(unit -> unit.flags().stream()).toList(),
                chosen.portable() && headers.equals(chosen.description()));
        List<String> hooks = tracing.compilerFlags(compilation);
        CompletableFuture<Path> runner = Tasks.start(
                () -> compilation.link(List.of(compilation.ownUnit("runner.cpp")), List.of("-pthread", "-ldl")));
        List<Unit> all = new ArrayList<>();
        units.forEach(unit -> all.add(unit.withFlags(hooks)));
        all.add(compilation.ownUnit("entry.cpp"));
        List<String> flags =
                new ArrayList<>(List.of("-Wl,-z,defs,-z,now,--wrap=__assert_fail", Tracing.LINKER_FLAG, "-Xlinker"));
        flags.add("--version-script=" + compilation.supportFile("exports.map"));
        flags.addAll(linkerFlags);
        Path kernel = compilation.link(all, flags);

        Map<String, String> facts = new LinkedHashMap<>();
        facts.put(
                "source",
                String.join(
                        ", ",
                        units.stream()
                                .filter(unit -> unit.source() != null)
                                .map(Unit::name)
                                .toList()));
        facts.put("headers", headers);
        facts.put(
                "compiler",
                compilation.version()
                        + (compilation.fillsVariables()
                                ? ""
                                : "; finding uninitialised variables reliably needs g++ 12 or later"));
        Set<Path> userFiles = new HashSet<>();
        units.forEach(unit -> unit.userFiles()
                .forEach(file -> userFiles.add(file.toAbsolutePath().normalize())));
        return new KernelBuild(
                Tasks.await(runner),
                kernel,
                facts,
                userFiles,
                compilation.fillsVariables(),
                tracing,
                (other, more) -> of(
                        compilation,
                        units.stream().map(unit -> unit.withFlags(more)).toList(),
                        linkerFlags,
                        other));
    }

    /** A built-in kernel's twin, or the source that replaces it. */
    static KernelBuild ofTwin(Compilation compilation, ConfiguredKernel kernel, Twin twin, CsimOptions options) {
        Path twinFolder = BundledFiles.beside(twin.owner(), compilation.tools().cache());
        Path replacement = options.source();
        String name = replacement == null ? "the built-in " + twin.source() : replacement.toString();
        List<String> flags = new ArrayList<>(options.flags());
        flags.add("-I" + twinFolder);
        if (replacement == null) {
            flags.add("-DHLSCOSIM_NO_IOSTREAM");
        }
        Unit unit = compilation.preprocess(
                name,
                replacement == null ? twinFolder.resolve(twin.source()) : replacement,
                new Macros(kernel.config().values()),
                flags,
                TwinGlue.headersFor(kernel.signature()));
        if (replacement != null) {
            Macros.requireUsed(options.keysGiven(), unit.userFiles(), name);
        }
        return of(
                compilation,
                List.of(unit.followedBy(TwinGlue.of(kernel.signature(), twin.call()))),
                options.compilerFlags(),
                kernel.signature().memories().stream().anyMatch(Port.Memory::countsTraffic)
                        ? Tracing.COUNTS
                        : Tracing.BOUNDS);
    }

    /** Whether the kernel has a static or global variable, so that one call may affect the next. */
    public boolean hasState() {
        byte[] symbols =
                Tool.binutils("nm").run("list the kernel's symbols", List.of("--size-sort", kernel.toString()));
        return new String(symbols, StandardCharsets.ISO_8859_1)
                .lines()
                .anyMatch(line -> line.matches("\\w+ [bBdD] .*") && !line.matches(NO_STATE));
    }

    /** A copy of the headers beside the user's source, or in a -I folder, beats the chosen ones. */
    private static String headersIn(List<Unit> units, ApHeaders chosen) {
        for (Unit unit : units) {
            Preprocessed text = unit.preprocessed();
            for (Path file : text == null ? List.<Path>of() : text.files()) {
                if ((file.endsWith("ap_int.h") || file.endsWith("ap_fixed.h")) && !file.startsWith(chosen.folder())) {
                    return file.resolveSibling("") + " (included by the source)";
                }
            }
        }
        return chosen.description();
    }
}
