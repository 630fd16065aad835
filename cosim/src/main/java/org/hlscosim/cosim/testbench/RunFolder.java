package org.hlscosim.cosim.testbench;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.hlscosim.cosim.build.FileTrees;
import org.hlscosim.cosim.build.Fingerprint;
import org.hlscosim.cosim.project.VitisConfig;
import org.hlscosim.golden.files.FileProblem;

/**
 * Where a Vitis project's testbench runs: a folder with fresh copies of its data files and nothing else, so that the
 * output of an earlier run can never pass for this one's. Runs of one project take turns.
 */
public final class RunFolder implements AutoCloseable {

    private final Path path;
    private final FileChannel lock;

    public RunFolder(VitisConfig project, Path outFolder) {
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
        FileTrees.copyInto(path, project.dataFiles(), outFolder);
    }

    public Path path() {
        return path;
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
