package org.hlscosim.cosim.export;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.hlscosim.cosim.build.FileTrees;
import org.hlscosim.golden.batch.AtExit;
import org.hlscosim.golden.files.WholeFile;
import org.hlscosim.model.input.BadInputException;

/** Files that enter a folder only once all of them are whole, so that a failed run keeps those that were there. */
final class StagedFolder implements AutoCloseable {

    private final Path target;
    private final Path stage;
    private final Set<String> names = new LinkedHashSet<>();
    private final AtExit removal;
    private boolean discarded;

    StagedFolder(Path target) throws IOException {
        this.target = target.toAbsolutePath();
        Path host = this.target;
        while (!Files.exists(host)) {
            host = host.resolveSibling("");
        }
        if (!Files.isDirectory(host)) {
            throw new BadInputException("cannot write a folder at " + target + ": " + host + " is a file");
        }
        stage = Files.createDirectory(WholeFile.partialIn(host));
        removal = new AtExit(this::discard);
    }

    synchronized OutputStream create(String name) throws IOException {
        if (discarded) {
            throw new IOException("interrupted");
        }
        names.add(name);
        return new BufferedOutputStream(Files.newOutputStream(stage.resolve(name), StandardOpenOption.CREATE_NEW));
    }

    /** Moves the files in, and removes the other files that are {@code superseded}. An interrupt waits for this. */
    synchronized void publish(Predicate<String> superseded) throws IOException {
        if (!Files.isDirectory(target)) {
            Files.createDirectories(target);
        }
        for (String name : names) {
            if (Files.isDirectory(target.resolve(name))) {
                throw new FileAlreadyExistsException(target.resolve(name).toString());
            }
        }
        for (String name : names) {
            Files.move(stage.resolve(name), target.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        }
        for (String name : Objects.requireNonNullElse(target.toFile().list(), new String[0])) {
            if (superseded.test(name) && !names.contains(name)) {
                Files.delete(target.resolve(name));
            }
        }
    }

    @Override
    public void close() {
        removal.close();
    }

    private synchronized void discard() {
        discarded = true;
        FileTrees.remove(stage);
    }
}
