package org.hlscosim.cosim.build;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.hlscosim.golden.files.WholeFile;

/**
 * Most of a small kernel's compile goes into the headers before its first token. This precompiles that stretch of the
 * preprocessed text, so the compiler sees the very tokens that it would have, whatever macros the user set.
 */
final class PrecompiledStart {
    private static final int WORTHWHILE_CHARS = 100_000;
    /** Precompiling takes as long as two compiles, so a first run is spared it. */
    private static final int PLAIN_BUILDS = 2;
    /** The flags of a line marker that enter and leave a file, which no longer pair up once the text is cut. */
    private static final Pattern NESTING = Pattern.compile("(\n# \\d+ \".*\") [12]\\b");

    private final BuildCache cache;
    private final Scratch scratch;
    private final String compilerKey;
    private final Map<String, Path> headers = new ConcurrentHashMap<>();

    PrecompiledStart(BuildCache cache, Scratch scratch, String compilerKey) {
        this.cache = cache;
        this.scratch = scratch;
        this.compilerKey = compilerKey;
    }

    /**
     * A file for g++ that stands for the whole text, if its start is precompiled or has come often enough to be.
     *
     * @param whole {@code known} and what follows it, which costs a run of the preprocessor
     */
    Optional<Path> shorten(
            Preprocessed known, Supplier<Preprocessed> whole, List<String> flags, Consumer<List<String>> compiler) {
        int cut = known.endOfLeadingHeaders();
        if (cut < WORTHWHILE_CHARS) {
            return Optional.empty();
        }
        String start = known.headerText(cut);
        List<String> codeFlags = withoutPreprocessing(flags);
        Fingerprint fingerprint = new Fingerprint().add(compilerKey).add(start);
        codeFlags.forEach(fingerprint::add);
        String key = fingerprint.hex();
        if (isRare(key)) {
            return Optional.empty();
        }
        String rest = whole.get().text().substring(cut);
        // A raw string could hold what looks like a line marker.
        if (rest.contains("R\"")) {
            return Optional.empty();
        }
        Path header = headers.computeIfAbsent(key, absent -> {
            Path file = scratch.newPath(".gch");
            cache.fetch(
                    key,
                    file,
                    target -> compiler.accept(Compilation.concat(
                            codeFlags,
                            List.of(
                                    "-x",
                                    "c++-header",
                                    "-fpreprocessed",
                                    "-c",
                                    write(start).toString(),
                                    "-o",
                                    target.toString()))));
            return file;
        });
        String name = new String(header.toString().getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
        return Optional.of(write("#pragma GCC pch_preprocess \"" + name + "\"\n" + rest));
    }

    /** Each of the first builds leaves an empty entry in the cache. */
    private boolean isRare(String key) {
        AtomicBoolean first = new AtomicBoolean();
        for (int build = 0; build < PLAIN_BUILDS && !first.get(); build++) {
            cache.fetch(key + "-" + build, scratch.newPath(".seen"), target -> {
                WholeFile.write(target, out -> {});
                first.set(true);
            });
        }
        return first.get();
    }

    private Path write(String text) {
        Path file = scratch.newPath(".ii");
        byte[] bytes = (NESTING.matcher(text).replaceAll("$1") + "\n").getBytes(StandardCharsets.ISO_8859_1);
        WholeFile.write(file, out -> out.write(bytes));
        return file;
    }

    private static List<String> withoutPreprocessing(List<String> flags) {
        List<String> kept = new ArrayList<>();
        boolean isValue = false;
        for (String flag : flags) {
            boolean takesValue = flag.matches("-(D|U|I|include|isystem|idirafter|iquote)");
            if (!isValue && !takesValue && !flag.matches("-[DUI].+")) {
                kept.add(flag);
            }
            isValue = takesValue;
        }
        return kept;
    }
}
