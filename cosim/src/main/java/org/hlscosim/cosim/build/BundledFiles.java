package org.hlscosim.cosim.build;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.golden.files.WholeFile;

/** C++ that ships inside a jar, as real files that a compiler can read. */
public final class BundledFiles {
    private BundledFiles() {}

    /** A folder of this module's C++: {@code portable} or {@code runner}. */
    public static Path ofHarness(String name, BuildCache cache) {
        return folder(BundledFiles.class, "org/hlscosim/cosim/" + name + "/", cache);
    }

    /** A folder with the resources of a class's package. */
    public static Path beside(Class<?> owner, BuildCache cache) {
        return folder(owner, owner.getName().replace('.', '/').replaceFirst("[^/]*$", ""), cache);
    }

    /** The jar or folder from which a class was loaded. */
    public static Path origin(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static Path folder(Class<?> owner, String prefix, BuildCache cache) {
        Path origin = origin(owner);
        if (Files.isDirectory(origin)) {
            return origin.resolve(prefix);
        }
        try (ZipFile jar = new ZipFile(origin.toFile())) {
            List<ZipEntry> entries = new ArrayList<>();
            Fingerprint contents = new Fingerprint();
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().startsWith(prefix)
                        && !entry.isDirectory()
                        && !entry.getName().endsWith(".class")) {
                    entries.add(entry);
                    contents.add(entry.getName() + entry.getCrc());
                }
            }
            Path folder = cache.subfolder("sources").resolve(new File(prefix).getName() + "-" + contents.hex());
            for (ZipEntry entry : entries) {
                restore(
                        jar,
                        entry,
                        folder.resolve(entry.getName().substring(prefix.length())),
                        folder.resolveSibling(""));
            }
            return folder;
        } catch (IOException failure) {
            throw FileProblem.of("unpack C++ from", origin, failure);
        }
    }

    /** A file that was edited or damaged must not pass for the one that we ship. */
    private static void restore(ZipFile jar, ZipEntry entry, Path file, Path stage) throws IOException {
        CRC32 present = new CRC32();
        if (Files.isRegularFile(file)) {
            present.update(Files.readAllBytes(file));
            if (present.getValue() == entry.getCrc()) {
                return;
            }
        }
        // Another run may be listing the file's folder, so it is written elsewhere.
        Path partial = WholeFile.partialIn(stage);
        try (InputStream in = jar.getInputStream(entry)) {
            Files.copy(in, partial);
            Files.createDirectories(file.resolveSibling(""));
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            throw BuildCache.unusable(stage.resolveSibling(""), failure);
        } finally {
            Files.deleteIfExists(partial);
        }
    }
}
