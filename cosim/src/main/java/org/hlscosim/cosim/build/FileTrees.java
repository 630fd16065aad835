package org.hlscosim.cosim.build;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.hlscosim.golden.files.FileProblem;

/** Work on a folder and all that is in it. */
public final class FileTrees {

    private FileTrees() {}

    /** Makes {@code folder} and puts writable copies of files and folders in it, passing over {@code skipped} in them. */
    public static void copyInto(Path folder, List<Path> trees, Path skipped) {
        Path source = folder;
        try {
            Files.createDirectories(folder);
            for (Path tree : trees) {
                source = tree.toAbsolutePath().normalize();
                copy(
                        source,
                        folder.resolve(source.toFile().getName()),
                        skipped.toAbsolutePath().normalize());
            }
        } catch (IOException failure) {
            throw FileProblem.of("copy", source, failure);
        }
    }

    private static void copy(Path tree, Path target, Path skipped) throws IOException {
        try (Stream<Path> walk = Files.walk(tree, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : walk.filter(each -> !each.startsWith(skipped) || tree.startsWith(skipped))
                    .toList()) {
                Path copy = target.resolve(tree.relativize(file));
                if (Files.isDirectory(file)) {
                    Files.createDirectories(copy);
                } else {
                    Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
                    copy.toFile().setWritable(true);
                }
            }
        } catch (UncheckedIOException wrapper) {
            throw Objects.requireNonNull(wrapper.getCause());
        }
    }

    /** Removes what it can. A link goes, and what it points at stays. */
    public static void remove(Path tree) {
        File[] children = Files.isSymbolicLink(tree) ? null : tree.toFile().listFiles();
        for (File child : children == null ? new File[0] : children) {
            remove(child.toPath());
        }
        tree.toFile().delete();
    }
}
