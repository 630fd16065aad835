package org.hlscosim.cosim.build;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.hlscosim.golden.batch.Tasks;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.golden.files.WholeFile;
import org.hlscosim.model.input.BadInputException;
import org.jspecify.annotations.Nullable;

/** The builds of one run, through the cache and into a scratch folder. Safe for several threads. */
public final class Compilation implements AutoCloseable {
    /** A shared library, at a level that also compiles quickly. */
    private static final List<String> FLAGS =
            List.of("-O1", "-fPIC", "-fno-semantic-interposition", "-w", "-U_FORTIFY_SOURCE");

    /** Together these fill the values that are uninitialised, and spare those that {@code T()} or {@code {}} zeroes. */
    private static final List<String> FILLING = List.of(
            "-DHLSCOSIM_FILL",
            "-DHLSCOSIM_FILL_SPARES_ZERO",
            "-ftrivial-auto-var-init=pattern",
            "-fno-lifetime-dse",
            "-fno-elide-constructors");

    private static final Semaphore CORES = new Semaphore(Runtime.getRuntime().availableProcessors() + 1);

    private final Toolchain tools;
    private final String version;
    private final Path support;
    private final String baseKey;
    private final Scratch scratch;
    private final PrecompiledStart starts;

    public Compilation(Toolchain tools) {
        this.tools = tools;
        version = tools.compiler().version();
        support = BundledFiles.ofHarness("runner", tools.cache());
        Fingerprint key = new Fingerprint().add(tools.compiler().toString()).add(version);
        try (Stream<Path> files = Files.list(support)) {
            for (Path file : files.sorted().toList()) {
                key.add(Files.readAllBytes(file));
            }
        } catch (IOException failure) {
            throw FileProblem.of("read", support, failure);
        }
        baseKey = key.hex();
        scratch = new Scratch(tools.cache());
        starts = new PrecompiledStart(tools.cache(), scratch, baseKey);
    }

    public Toolchain tools() {
        return tools;
    }

    public Scratch scratch() {
        return scratch;
    }

    /** The first line of the compiler's {@code --version}. */
    public String version() {
        return version;
    }

    public boolean isClang() {
        return version.contains("clang");
    }

    /** Whether the compiler can give uninitialised variables a pattern: g++ 12 and later. */
    public boolean fillsVariables() {
        return !isClang() && version.matches(".*\\) (1[2-9]|[2-9]\\d)\\..*");
    }

    /** A file of hlscosim's own beside the runner, or with null only what is appended to the unit. */
    public Unit ownUnit(@Nullable String file) {
        List<String> flags = CsimFlags.of(false, FLAGS, List.of("-isystem", support.toString()));
        return new Unit(
                "hlscosim's " + (file == null ? "glue" : file),
                null,
                flags,
                "#include <" + (file == null ? "hlscosim_glue.h" : file) + ">\n",
                null);
    }

    /**
     * Preprocesses a user's source, as C if its name ends in {@code .c}. C++ is followed by the glue's header.
     *
     * @param includes further headers that the glue will need
     * @throws BadInputException if it is missing, does not preprocess, or overrides a macro
     */
    public Unit preprocess(String name, Path source, Macros macros, List<String> userFlags, List<String> includes) {
        if (!Files.isRegularFile(source)) {
            throw new BadInputException("cannot read " + source + ": no such file");
        }
        boolean inC = Unit.isC(source);
        List<String> flags = CsimFlags.of(inC, fillsVariables() ? concat(FLAGS, FILLING) : FLAGS, userFlags);
        flags.addAll(macros.flags());
        flags.addAll(List.of("-isystem", support.toString()));
        flags.addAll(tools.headers().flags());
        flags.addAll(List.of("-include", source.toAbsolutePath().toString()));
        StringBuilder tail = new StringBuilder(inC ? "" : "#include <hlscosim_glue.h>\n");
        includes.forEach(header -> tail.append("#include <" + header + ">\n"));
        Unit raw = new Unit(name, source, flags, tail + macros.probes(), null);
        Preprocessed text = expand(raw);
        macros.requireUnchanged(text, name);
        return new Unit(name, source, flags, raw.tail(), text);
    }

    /** Compiles an object file, without the cache. */
    public Path compile(Unit unit, List<String> extraFlags) {
        Path object = scratch.newPath(".o");
        compileTo(unit.withFlags(extraFlags), object);
        return object;
    }

    /** A file that {@code build} derives from a unit, or its copy from the cache. */
    public Path cached(String kind, Unit unit, Consumer<Path> build) {
        Fingerprint key = new Fingerprint().add(baseKey).add(kind);
        unit.addTo(key);
        Path file = scratch.newPath("." + kind);
        tools.cache().fetch(key.hex(), file, build);
        return file;
    }

    /** A shared library of the units, which compile in parallel. */
    public Path link(List<Unit> units, List<String> linkFlags) {
        Fingerprint key = new Fingerprint().add(baseKey);
        linkFlags.forEach(key::add);
        units.forEach(unit -> unit.addTo(key));
        Path library = scratch.newPath(".so");
        tools.cache().fetch(key.hex(), library, target -> {
            List<CompletableFuture<Path>> objects = new ArrayList<>();
            for (Unit unit : units) {
                objects.add(Tasks.start(() -> cached("o", unit, object -> compileTo(unit, object))));
            }
            List<String> arguments = new ArrayList<>(List.of("-shared", "-o", target.toString()));
            objects.forEach(object -> arguments.add(Tasks.await(object).toString()));
            run("link " + units.get(0).name(), concat(arguments, linkFlags));
        });
        return library;
    }

    /** A file that ships beside the runner. */
    public Path supportFile(String name) {
        return support.resolve(name);
    }

    private void compileTo(Unit unit, Path object) {
        String task = "compile " + unit.name();
        Consumer<List<String>> compiler = arguments -> run(task, arguments);
        List<String> flags = concat(unit.flags(), unit.codeFlags());
        List<String> command = concat(flags, List.of("-c", "-o", object.toString()));
        Preprocessed known = unit.preprocessed();
        if (known != null && !unit.isC() && !isClang()) {
            try {
                Optional<String> shortened = starts.shorten(known, () -> unchanged(unit), flags, compiler)
                        .map(Path::toString);
                if (shortened.isPresent()) {
                    compiler.accept(concat(command, List.of("-x", "c++-cpp-output", shortened.get())));
                    return;
                }
            } catch (BadInputException problem) {
                // The source itself gives the better message, with its columns and macros.
            }
        }
        String main = mainFile(unit.tail() + unit.appended()).toString();
        compiler.accept(concat(command, List.of(main)));
        if (known != null) {
            unchanged(unit);
        }
    }

    /** Preprocesses it again, since an editor that saved meanwhile would leave one text's code under another's key. */
    private Preprocessed unchanged(Unit unit) {
        Preprocessed now = expand(unit);
        if (!now.text()
                .startsWith(Objects.requireNonNull(unit.preprocessed()).text().stripTrailing())) {
            throw new BadInputException(unit.name() + " or a header of it changed during the build; run again");
        }
        return now;
    }

    private Preprocessed expand(Unit unit) {
        Path main = mainFile(unit.tail() + unit.appended());
        return new Preprocessed(
                run("compile " + unit.name(), concat(unit.flags(), List.of("-E", main.toString()))), main);
    }

    private Path mainFile(String text) {
        Path file = scratch.newPath(".main");
        WholeFile.write(
                file, out -> out.write(("#line 1 \"<hlscosim glue>\"\n" + text).getBytes(StandardCharsets.ISO_8859_1)));
        return file;
    }

    private byte[] run(String task, List<String> arguments) {
        CORES.acquireUninterruptibly();
        try {
            return tools.compiler().run(task, arguments);
        } finally {
            CORES.release();
        }
    }

    static List<String> concat(List<String> first, List<String> second) {
        List<String> all = new ArrayList<>(first);
        all.addAll(second);
        return all;
    }

    @Override
    public void close() {
        scratch.close();
    }
}
