package org.hlscosim.cosim.testbench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.stream.Stream;
import org.hlscosim.cosim.build.FileTrees;
import org.hlscosim.cosim.build.Fingerprint;
import org.hlscosim.cosim.project.VitisConfig;
import org.hlscosim.golden.files.FileProblem;

/**
 * Where a Vitis project's testbench runs: a folder with fresh copies of its data files and nothing else, so that the
 * output of an earlier run can never pass for this one's. Runs of one project take turns.
 */
public final class RunFolder implements AutoCloseable {

    private final Path outFolder;
    private final Path path;
    private final FileChannel lock;

    public RunFolder(VitisConfig project, Path outFolder) {
        this.outFolder = outFolder.toAbsolutePath().normalize();
        String name =
                "csim-" + project.top().replaceAll("\\W", "_") + (project.top().isEmpty() ? "" : "-")
                        + new Fingerprint()
                                .add(project.file().toAbsolutePath().normalize().toString())
                                .hex()
                                .substring(10);
        path = outFolder.resolve(name);
        try {
            Files.createDirectories(path);
            lock = FileChannel.open(
                    outFolder.resolve("." + name + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            lock.lock();
            FileTrees.remove(path);
            Files.createDirectory(path);
        } catch (IOException failure) {
            throw FileProblem.of("prepare", path, failure);
        }
        for (Path data : project.dataFiles()) {
            copy(data, path.resolve(data.toFile().getName()));
        }
    }

    public Path path() {
        return path;
    }

    private void copy(Path tree, Path target) {
        try (Stream<Path> walk = Files.walk(tree, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : walk.filter(each -> !each.startsWith(outFolder) || tree.startsWith(outFolder))
                    .toList()) {
                Path copy = target.resolve(tree.relativize(file));
                if (Files.isDirectory(file)) {
                    Files.createDirectories(copy);
                } else {
                    Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
                    copy.toFile().setWritable(true);
                }
            }
        } catch (IOException failure) {
            throw FileProblem.of("copy", tree, failure);
        } catch (UncheckedIOException failure) {
            throw FileProblem.of("copy", tree, Objects.requireNonNull(failure.getCause()));
        }
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException failure) {
            throw FileProblem.of("unlock", path, failure);
        }
    }
}
