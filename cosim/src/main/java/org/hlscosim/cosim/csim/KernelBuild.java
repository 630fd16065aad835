package org.hlscosim.cosim.csim;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.hlscosim.cosim.build.BundledFiles;
import org.hlscosim.cosim.build.Fingerprint;
import org.hlscosim.cosim.build.Preprocessed;
import org.hlscosim.cosim.build.Toolchain;
import org.hlscosim.golden.batch.Tasks;
import org.hlscosim.golden.files.WholeFile;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.Twin;
import org.hlscosim.model.input.BadInputException;

/**
 * The two shared libraries that a worker loads, built or taken from the cache.
 *
 * @param source what was compiled, for reports
 * @param headers the ap headers that the compiler really included, for reports
 */
record KernelBuild(Path runner, Path kernel, String source, String headers, String compiler) {
    /**
     * The language and macros are those of Vitis csim. It builds unoptimised, where signed overflow wraps, any pointer
     * may alias and no multiply is fused; the flags keep all that, at a level that also compiles quickly.
     */
    private static final List<String> FLAGS = List.of(
            "-std=gnu++14",
            "-O1",
            "-fwrapv",
            "-fno-strict-aliasing",
            "-ffp-contract=off",
            "-fPIC",
            "-fno-semantic-interposition",
            "-fvisibility-inlines-hidden",
            "-pipe",
            "-D__TIME__=\"00:00:00\"",
            "-w");

    private static final List<String> CSIM_MACROS =
            List.of("-D__VITIS_HLS__", "-D__HLS_CSIM__", "-D__HLS_COSIM__", "-DHLSCOSIM_FILL");

    /** Builds into {@code folder}. A missing compiler or source, or one that does not compile, is bad input. */
    static KernelBuild of(ConfiguredKernel kernel, Twin twin, Toolchain tools, CsimOptions options, Path folder) {
        Path twinFolder = BundledFiles.beside(twin.owner(), tools.cache());
        Path source = options.source() == null ? twinFolder.resolve(twin.source()) : options.source();
        String sourceName = options.source() == null ? "the built-in " + twin.source() : source.toString();
        if (!Files.isRegularFile(source)) {
            throw new BadInputException("cannot read " + source + ": no such file");
        }
        Path support = BundledFiles.ofHarness("runner", tools.cache());
        String version = tools.compiler().version();
        CompletableFuture<Path> runner = Tasks.start(() -> buildRunner(tools, version, support, folder));

        Path adapter = folder.resolve("adapter.cpp");
        String text = "#line 1 \"hlscosim-adapter\"\n" + AdapterSource.of(kernel.signature(), twin.call())
                + MacroCheck.probes(kernel.config());
        WholeFile.write(adapter, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));

        List<String> flags = concat(FLAGS, CSIM_MACROS);
        kernel.config().values().forEach((key, value) -> flags.add("-D" + key + "=" + value));
        options.includeFolders().forEach(include -> flags.add("-I" + include.toAbsolutePath()));
        flags.addAll(List.of(
                "-I" + twinFolder,
                "-I" + support,
                "-isystem",
                tools.headers().folder().toString()));
        flags.addAll(List.of("-include", source.toAbsolutePath().toString()));
        List<String> link = List.of(
                "-shared",
                "-Wl,-z,defs,-z,now,--wrap=__assert_fail",
                "-Xlinker",
                "--version-script=" + support.resolve("exports.map"));

        String task = "compile " + sourceName;
        Preprocessed unit = preprocess(tools, task, concat(flags, options.compilerFlags()), adapter);
        MacroCheck.requireUnchanged(kernel.config(), unit, sourceName);
        if (options.source() != null) {
            MacroCheck.requireUsed(options.keysGiven(), unit.userFiles(), sourceName);
        }
        List<String> build = concat(concat(flags, link), options.compilerFlags());
        Path library = compile(tools, version, task, unit, build, adapter, folder.resolve("kernel.so"));
        return new KernelBuild(Tasks.await(runner), library, sourceName, headersIn(unit, tools), version);
    }

    private static Path buildRunner(Toolchain tools, String version, Path support, Path folder) {
        String task = "compile hlscosim's runner";
        Path source = support.resolve("runner.cpp");
        Preprocessed unit = preprocess(tools, task, FLAGS, source);
        List<String> build = concat(FLAGS, List.of("-shared", "-pthread", "-Wl,--no-as-needed", "-ldl"));
        return compile(tools, version, task, unit, build, source, folder.resolve("runner.so"));
    }

    private static Preprocessed preprocess(Toolchain tools, String task, List<String> flags, Path source) {
        return new Preprocessed(tools.compiler().run(task, concat(flags, List.of("-E", source.toString()))), source);
    }

    private static Path compile(
            Toolchain tools,
            String version,
            String task,
            Preprocessed unit,
            List<String> flags,
            Path source,
            Path library) {
        Fingerprint key = new Fingerprint().add(tools.compiler().toString()).add(version);
        flags.forEach(key::add);
        unit.addTo(key);
        tools.cache().fetch(key.hex(), library, target -> {
            tools.compiler().run(task, concat(flags, List.of(source.toString(), "-o", target.toString())));
            // An editor that saved between the two passes would leave one text's code under another's key.
            if (!preprocess(tools, task, flags, source).text().equals(unit.text())) {
                throw new BadInputException("cannot " + task + ": a source changed during the build; run again");
            }
        });
        return library;
    }

    /** A copy of the headers beside the user's source, or in a -I folder, beats the chosen ones. */
    private static String headersIn(Preprocessed unit, Toolchain tools) {
        for (Path file : unit.files()) {
            if ((file.endsWith("ap_int.h") || file.endsWith("ap_fixed.h"))
                    && !file.startsWith(tools.headers().folder())) {
                return file.resolveSibling("") + " (included by the source)";
            }
        }
        return tools.headers().description();
    }

    private static List<String> concat(List<String> first, List<String> second) {
        List<String> all = new ArrayList<>(first);
        all.addAll(second);
        return all;
    }
}
