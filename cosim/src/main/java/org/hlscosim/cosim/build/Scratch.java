package org.hlscosim.cosim.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import org.hlscosim.golden.files.FileProblem;

/** A private folder that goes when it is closed or the JVM ends. It lies in the cache, since /tmp may forbid loading code. */
public final class Scratch implements AutoCloseable {
    private final Path folder;
    private final Thread atExit = new Thread(this::remove);

    public Scratch(BuildCache cache) {
        folder = cache.subfolder("runs")
                .resolve(Long.toHexString(ThreadLocalRandom.current().nextLong()));
        try {
            Files.createDirectory(folder);
        } catch (IOException failure) {
            throw FileProblem.of("create", folder, failure);
        }
        Runtime.getRuntime().addShutdownHook(atExit);
    }

    public Path folder() {
        return folder;
    }

    @Override
    public void close() {
        remove();
        try {
            Runtime.getRuntime().removeShutdownHook(atExit);
        } catch (IllegalStateException shuttingDown) {
            // The hook is running, and does the same.
        }
    }

    private void remove() {
        FileTrees.remove(folder);
    }
}
