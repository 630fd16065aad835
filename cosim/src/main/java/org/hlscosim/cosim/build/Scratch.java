package org.hlscosim.cosim.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.hlscosim.golden.batch.AtExit;
import org.hlscosim.golden.files.FileProblem;

/** A private folder that goes when it is closed or the JVM ends. It lies in the cache, since /tmp may forbid loading code. */
public final class Scratch implements AutoCloseable {
    private final Path folder;
    private final AtomicInteger names = new AtomicInteger();
    private final AtExit removal;

    public Scratch(BuildCache cache) {
        Path runs = cache.subfolder("runs");
        removeAbandoned(runs);
        folder = runs.resolve(ProcessHandle.current().pid() + "-"
                + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        try {
            Files.createDirectory(folder);
        } catch (IOException failure) {
            throw FileProblem.of("create", folder, failure);
        }
        removal = new AtExit(() -> FileTrees.remove(folder));
    }

    /** A killed run leaves its folder. The age spares a run on another machine that shares the cache. */
    private static void removeAbandoned(Path runs) {
        for (String name : Objects.requireNonNullElse(runs.toFile().list(), new String[0])) {
            Path run = runs.resolve(name);
            if (run.toFile().lastModified() < System.currentTimeMillis() - TimeUnit.DAYS.toMillis(2)
                    && name.matches("\\d{1,9}-.*")
                    && ProcessHandle.of(Long.parseLong(name.substring(0, name.indexOf('-'))))
                            .isEmpty()) {
                FileTrees.remove(run);
            }
        }
    }

    public Path folder() {
        return folder;
    }

    /** A name in the folder that nothing else has. */
    public Path newPath(String suffix) {
        return folder.resolve(names.incrementAndGet() + suffix);
    }

    /** A new folder with copies of these files and folders, so that a program which writes to them harms nothing. */
    public Path stage(List<Path> data) {
        Path staged = newPath("-work");
        FileTrees.copyInto(staged, data, folder);
        return staged;
    }

    @Override
    public void close() {
        removal.close();
    }
}
