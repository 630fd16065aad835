package org.hlscosim.golden.files;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes beside the target and renames, so that a failed or interrupted write keeps the file that was there. */
public final class WholeFile {
    private static final Pattern PARTIAL = Pattern.compile("\\.hlscosim-\\p{XDigit}+\\.part");
    private static final Duration ABANDONED_AFTER = Duration.ofDays(1);

    /** Writes a file's bytes. */
    @FunctionalInterface
    public interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    private WholeFile() {}

    /**
     * Writes {@code path}, making its folder if need be.
     *
     * @throws org.hlscosim.model.input.BadInputException if it cannot be written
     */
    public static void write(Path path, Contents contents) {
        try {
            if (!Files.exists(path)) {
                replace(path.toAbsolutePath(), contents);
            } else if (Files.isRegularFile(path)) {
                replace(path.toRealPath(), contents);
            } else {
                // A pipe or a device cannot be replaced, only written to.
                try (OutputStream out = Files.newOutputStream(path, StandardOpenOption.WRITE)) {
                    contents.writeTo(out);
                }
            }
        } catch (IOException failure) {
            throw FileProblem.of("write", path, failure);
        }
    }

    /** A new name for a file or a flat folder that is being written. Those that killed runs left in the folder go. */
    public static Path partialIn(Path folder) {
        for (File partial : orNone(folder.toFile()
                .listFiles((parent, name) -> PARTIAL.matcher(name).matches()))) {
            if (partial.lastModified() < System.currentTimeMillis() - ABANDONED_AFTER.toMillis()
                    && !Files.isSymbolicLink(partial.toPath())) {
                orNone(partial.listFiles()).forEach(File::delete);
                partial.delete();
            }
        }
        return folder.resolve(
                ".hlscosim-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
    }

    private static List<File> orNone(File @Nullable [] files) {
        return files == null ? List.of() : List.of(files);
    }

    private static void replace(Path target, Contents contents) throws IOException {
        Path folder = target.resolveSibling("");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path partial = partialIn(folder);
        partial.toFile().deleteOnExit();
        try {
            try (OutputStream out = Files.newOutputStream(partial, StandardOpenOption.CREATE_NEW)) {
                contents.writeTo(out);
            }
            if (Files.exists(target)) {
                Files.setPosixFilePermissions(partial, Files.getPosixFilePermissions(target));
            }
            Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }
}
