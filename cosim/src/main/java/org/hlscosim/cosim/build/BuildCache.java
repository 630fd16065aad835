package org.hlscosim.cosim.build;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.golden.files.WholeFile;
import org.hlscosim.model.input.BadInputException;

/**
 * Compiled files by key, in the user's cache folder. An entry ends with its own fingerprint, so a damaged one is built
 * again, and every run works on a copy, so parallel runs need no lock.
 *
 * @param maxBytes beyond this, the entries that were used longest ago go
 */
public record BuildCache(Path folder, long maxBytes) {
    private static final long DEFAULT_MAX_BYTES = 512L << 20;
    private static final int SEAL_BYTES = 16;
    /** A larger write is first copied whole, which a precompiled header would feel. */
    private static final int CHUNK_BYTES = 1 << 18;

    private record Entry(File file, long lastUsed, long bytes) {}

    /** The cache in {@code HLSCOSIM_CACHE}, or else {@code hlscosim} in the user's cache folder. */
    public static BuildCache ofUser(Map<String, String> environment) {
        String own = environment.getOrDefault("HLSCOSIM_CACHE", "");
        String xdg = environment.getOrDefault("XDG_CACHE_HOME", "");
        Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
        Path caches = xdg.isEmpty() ? home.resolve(".cache") : Path.of(xdg);
        return new BuildCache(
                (own.isEmpty() ? caches.resolve("hlscosim") : Path.of(own)).toAbsolutePath(), DEFAULT_MAX_BYTES);
    }

    /** A folder of the cache that only this user can enter. */
    public Path subfolder(String name) {
        try {
            return Files.createDirectories(
                    folder.resolve(name),
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } catch (IOException failure) {
            throw unusable(folder, failure);
        }
    }

    static BadInputException unusable(Path folder, IOException failure) {
        return new BadInputException(
                FileProblem.of("use the cache folder", folder, failure).getMessage()
                        + "; set HLSCOSIM_CACHE to another",
                failure);
    }

    /** Puts the entry for {@code key} at {@code target}. If there is none, {@code build} makes that file. */
    public void fetch(String key, Path target, Consumer<Path> build) {
        Path entry = subfolder("builds").resolve(key);
        try {
            if (!copyIfIntact(entry, target)) {
                build.accept(target);
                store(entry, Files.readAllBytes(target));
            }
        } catch (IOException failure) {
            throw unusable(folder, failure);
        }
    }

    private static boolean copyIfIntact(Path entry, Path target) throws IOException {
        byte[] sealed;
        try {
            sealed = Files.readAllBytes(entry);
        } catch (NoSuchFileException absent) {
            return false;
        } catch (IOException unreadable) {
            FileTrees.remove(entry);
            return false;
        }
        int size = Math.max(0, sealed.length - SEAL_BYTES);
        if (!Arrays.equals(sealed, size, sealed.length, seal(entry, sealed, size), 0, SEAL_BYTES)) {
            return false;
        }
        try (OutputStream out = new FileOutputStream(target.toFile())) {
            for (int at = 0; at < size; at += CHUNK_BYTES) {
                out.write(sealed, at, Math.min(CHUNK_BYTES, size - at));
            }
        }
        Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rwx------"));
        entry.toFile().setLastModified(System.currentTimeMillis());
        return true;
    }

    private static byte[] seal(Path entry, byte[] contents, int size) {
        return new Fingerprint()
                .add(entry.toFile().getName())
                .add(contents, size)
                .hex()
                .getBytes(StandardCharsets.US_ASCII);
    }

    private void store(Path entry, byte[] contents) {
        WholeFile.write(entry, out -> {
            out.write(contents);
            out.write(seal(entry, contents, contents.length));
        });
        List<Entry> entries = new ArrayList<>();
        File[] files = subfolder("builds").toFile().listFiles();
        for (File file : files == null ? new File[0] : files) {
            entries.add(new Entry(file, file.lastModified(), file.length()));
        }
        entries.sort(Comparator.comparingLong(Entry::lastUsed).reversed());
        long kept = 0;
        for (Entry old : entries) {
            kept += old.bytes();
            if (kept > maxBytes) {
                old.file().delete();
            }
        }
    }
}
