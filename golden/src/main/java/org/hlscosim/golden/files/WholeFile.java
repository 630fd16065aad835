package org.hlscosim.golden.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/** Writes beside the target and renames, so that a failed or interrupted write keeps the file that was there. */
public final class WholeFile {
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

    private static void replace(Path target, Contents contents) throws IOException {
        Path folder = target.resolveSibling("");
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path partial = folder.resolve(
                ".hlscosim-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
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
