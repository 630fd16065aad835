package org.hlscosim.cosim.testbench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.hlscosim.cosim.bridge.ClientHeaders;
import org.hlscosim.cosim.build.CsimFlags;
import org.hlscosim.cosim.build.Fingerprint;
import org.hlscosim.cosim.build.Preprocessed;
import org.hlscosim.cosim.build.Toolchain;
import org.hlscosim.cosim.project.VitisConfig.Source;
import org.hlscosim.golden.batch.Tasks;
import org.hlscosim.model.input.BadInputException;

/** Builds a testbench and its kernel into one program. Each file compiles apart, in parallel, and is cached. */
public final class TestbenchBuild {

    private static final List<String> FLAGS = List.of("-O2", "-pthread");

    private record ObjectFile(Path file, String key) {}

    private final Toolchain tools;
    private final Path folder;
    private final Path client;
    private final String compiler;

    /** Builds in {@code folder}. */
    public TestbenchBuild(Toolchain tools, Path folder) {
        this.tools = tools;
        this.folder = folder;
        client = ClientHeaders.install(tools.cache());
        compiler = tools.compiler() + " " + tools.compiler().version();
    }

    /** The executable. A source that does not compile or link is bad input. */
    public Path build(List<Source> sources, List<String> linkerFlags, int threads) {
        Path program = folder.resolve("csim.exe");
        List<String> link = new ArrayList<>(List.of("-o", program.toString()));
        Fingerprint key = new Fingerprint().add("link");
        for (ObjectFile object : compileAll(sources, threads)) {
            link.add(object.file().toString());
            key.add(object.key());
        }
        link.addAll(ClientHeaders.LINKER_FLAGS);
        link.addAll(linkerFlags);
        // Flags such as -fsanitize or -fopenmp bring a library of their own.
        sources.forEach(source -> source.flags().stream()
                .filter(flag -> flag.matches("-f.*|--coverage|-stdlib=.*"))
                .forEach(link::add));
        Consumer<Path> linker = target -> tools.compiler().run("link the testbench", link);
        if (linkerFlags.isEmpty()) {
            tools.cache().fetch(key.hex(), program, linker);
        } else {
            // No key would show that a library has changed.
            linker.accept(program);
        }
        return program;
    }

    private List<ObjectFile> compileAll(List<Source> sources, int threads) {
        ExecutorService pool = Executors.newFixedThreadPool(threads, Tasks::daemon);
        try {
            List<CompletableFuture<ObjectFile>> objects = new ArrayList<>();
            for (Source source : sources) {
                Path object = folder.resolve(objects.size() + ".o");
                objects.add(CompletableFuture.supplyAsync(() -> compile(source, object), pool));
            }
            return objects.stream().map(Tasks::await).toList();
        } finally {
            pool.shutdownNow();
        }
    }

    private ObjectFile compile(Source source, Path object) {
        Path file = source.file().toAbsolutePath();
        String task = "compile " + source.file();
        List<String> flags = flagsOf(source);
        flags.add(file.toString());
        Fingerprint key = new Fingerprint().add(compiler);
        flags.forEach(key::add);
        Preprocessed unit = new Preprocessed(run(task, flags, "-E"), file);
        unit.addTo(key);
        tools.cache().fetch(key.hex(), object, target -> {
            run(task, flags, "-c", "-o", target.toString());
            // An editor that saved between the two passes would leave one text's code under another's key.
            if (!new Preprocessed(run(task, flags, "-E"), file).text().equals(unit.text())) {
                throw new BadInputException("cannot " + task + ": a source changed during the build; run again");
            }
        });
        return new ObjectFile(object, key.hex());
    }

    private List<String> flagsOf(Source source) {
        List<String> flags = CsimFlags.of(source.isC(), FLAGS, source.flags());
        flags.addAll(List.of("-isystem", client.toString()));
        flags.addAll(tools.headers().flags());
        return flags;
    }

    private byte[] run(String task, List<String> flags, String... more) {
        List<String> all = new ArrayList<>(flags);
        all.addAll(List.of(more));
        return tools.compiler().run(task, all);
    }
}
