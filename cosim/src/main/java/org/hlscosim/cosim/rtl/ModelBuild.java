package org.hlscosim.cosim.rtl;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hlscosim.cosim.build.BuildCache;
import org.hlscosim.cosim.build.BundledFiles;
import org.hlscosim.cosim.build.CxxCompiler;
import org.hlscosim.cosim.build.Fingerprint;
import org.hlscosim.cosim.build.Scratch;
import org.hlscosim.cosim.build.Tool;
import org.hlscosim.golden.batch.Tasks;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.model.input.BadInputException;

/** Turns Verilog into a shared library, through the cache. A second library, for waveforms, is built only if needed. */
final class ModelBuild {
    private static final Pattern MISSING_MODULE = Pattern.compile("Cannot find file containing module: '(\\w+)'");

    /** Registers start at 0, as an FPGA's do. Vitis's adapters have shift registers that must be unrolled. */
    private static final List<String> VERILATOR_FLAGS = List.of(
            "--no-timing",
            "--unroll-count",
            "1024",
            "--x-assign",
            "0",
            "--x-initial",
            "0",
            "-Wno-fatal",
            "-Wno-lint",
            "-Wno-style",
            "-Wno-STMTDLY",
            "-Wno-COMBDLY",
            "-Wno-INITIALDLY",
            "-Wno-TIMESCALEMOD",
            "-Wno-MULTIDRIVEN");

    private static final List<String> CXX_FLAGS =
            List.of("-std=gnu++17", "-fPIC", "-fvisibility=hidden", "-pthread", "-w", "-fno-math-errno");

    private final Sources sources;
    private final Tool verilator;
    private final CxxCompiler compiler;
    private final BuildCache cache;
    private final Scratch scratch;
    private final Path ours;
    private final Path runtime;
    private final String version;
    private final String toolKey;
    private final String designKey;

    ModelBuild(Sources sources, String command, CxxCompiler compiler, BuildCache cache, Scratch scratch) {
        this.sources = sources;
        this.compiler = compiler;
        this.cache = cache;
        this.scratch = scratch;
        verilator = new Tool(
                List.of(command),
                "cannot run " + command + ", which --rtl needs: install Verilator 5, or set VERILATOR to its path");
        ours = BundledFiles.ofHarness("rtl", cache);
        CompletableFuture<String> root = Tasks.start(() -> ask("--getenv", "VERILATOR_ROOT"));
        CompletableFuture<byte[]> preprocessed = Tasks.start(() -> verilate(List.of("-E")));
        version = ask("--version");
        runtime = Path.of(Tasks.await(root), "include");
        toolKey = new Fingerprint()
                .add(version + compiler + compiler.version() + CXX_FLAGS + text(ours.resolve("hooks.h")))
                .hex();
        designKey = new Fingerprint()
                .add(toolKey + VERILATOR_FLAGS + sources.top() + text(ours.resolve("clock.cpp")))
                .add(Tasks.await(preprocessed))
                .hex();
    }

    /** As in {@code Verilator 5.006}. */
    String version() {
        return version.replaceFirst("^(\\S+ \\S+).*", "$1");
    }

    PinList pins() {
        Path header = scratch.newPath(".h");
        cache.fetch(
                "pins-" + designKey,
                header,
                target -> write(target, text(generated(false).resolve("Vtop.h"))));
        return new PinList(text(header));
    }

    Path library(PinList pins, boolean traced) {
        Path library = scratch.newPath(".so");
        String header = pins.cppHeader();
        String key = new Fingerprint().add(designKey + traced + header).hex();
        cache.fetch("model-" + key, library, target -> link(header, traced, target));
        return library;
    }

    private void link(String pinHeader, boolean traced, Path library) {
        CompletableFuture<Path> common = Tasks.start(() -> runtimeObject("verilated.cpp", "verilated_threads.cpp"));
        Path folder = generated(traced);
        write(folder.resolve("hlscosim_pins.h"), pinHeader);
        List<Path> files = new ArrayList<>();
        try (Stream<Path> listing = Files.list(folder)) {
            listing.filter(file -> file.toString().endsWith(".cpp")).sorted().forEach(files::add);
        } catch (IOException failure) {
            throw FileProblem.of("read", folder, failure);
        }
        files.add(ours.resolve("clock.cpp"));
        Path model = scratch.newPath(".o");
        // A waveform is of one case, so there the compiler's time counts for more than the model's.
        compile(files, List.of(traced ? "-O0" : "-O2", "-DVM_TRACE=" + (traced ? 1 : 0), "-I" + folder), model);
        List<String> line = new ArrayList<>(List.of("-shared", "-pthread", "-Wl,-z,defs", "-o", library.toString()));
        line.add(model.toString());
        if (traced) {
            line.add(runtimeObject("verilated_vcd_c.cpp").toString());
        }
        line.add(Tasks.await(common).toString());
        compiler.run("link the Verilated model", line);
    }

    private Path runtimeObject(String... names) {
        Path object = scratch.newPath(".o");
        List<Path> files = Stream.of(names).map(runtime::resolve).toList();
        cache.fetch(names[0] + "-" + toolKey, object, target -> compile(files, List.of("-O1"), target));
        return object;
    }

    /** As one unit, since most of each file's time goes to Verilator's headers. */
    private void compile(List<Path> files, List<String> flags, Path object) {
        List<String> line = new ArrayList<>(CXX_FLAGS);
        line.addAll(flags);
        line.addAll(List.of("-I" + runtime, "-I" + runtime.resolve("vltstd")));
        line.addAll(List.of("-include", ours.resolve("hooks.h").toString()));
        Path unit = scratch.newPath(".cpp");
        write(unit, files.stream().map(file -> "#include \"" + file + "\"\n").collect(Collectors.joining()));
        line.addAll(List.of("-c", unit.toString(), "-o", object.toString()));
        compiler.run("compile the Verilated model", line);
    }

    private Path generated(boolean traced) {
        Path folder = scratch.folder().resolve(traced ? "traced" : "plain");
        if (!Files.exists(folder.resolve("Vtop.h"))) {
            List<String> flags = new ArrayList<>(List.of("--cc", "--prefix", "Vtop", "--Mdir", folder.toString()));
            flags.addAll(List.of("--top-module", sources.top()));
            flags.addAll(traced ? List.of("--trace") : List.of());
            verilate(flags);
        }
        return folder;
    }

    private byte[] verilate(List<String> flags) {
        List<String> line = new ArrayList<>(VERILATOR_FLAGS);
        line.addAll(flags);
        line.add("-I" + sources.folder().toAbsolutePath());
        sources.verilog().forEach(file -> line.add(file.toString()));
        try {
            return verilator.run("read the Verilog in " + sources.folder(), line);
        } catch (BadInputException problem) {
            Matcher missing = MISSING_MODULE.matcher(String.valueOf(problem.getMessage()));
            if (!missing.find()) {
                throw problem;
            }
            throw new BadInputException(
                    "--rtl " + sources.folder() + ": the module " + missing.group(1) + " has no Verilog there"
                            + (missing.group(1).matches(".*_ip|floating_point_v.*")
                                    ? ". It is vendor IP, such as a floating-point operator, which Verilator cannot simulate"
                                    : ""),
                    problem);
        }
    }

    private String ask(String... arguments) {
        return new String(verilator.run("answer " + arguments[0], List.of(arguments)), StandardCharsets.UTF_8).strip();
    }

    private static String text(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException failure) {
            throw FileProblem.of("read", file, failure);
        }
    }

    private static void write(Path file, String text) {
        try {
            Files.writeString(file, text);
        } catch (IOException failure) {
            throw FileProblem.of("write", file, failure);
        }
    }
}
