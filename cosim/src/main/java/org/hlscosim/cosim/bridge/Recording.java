package org.hlscosim.cosim.bridge;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.golden.files.WholeFile;
import org.hlscosim.golden.vectors.VectorWriter;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;
import org.hlscosim.model.run.Case;
import org.jspecify.annotations.Nullable;

/** A vector file in the making. Until it is finished it has no name, so a testbench that crashes leaves nothing. */
final class Recording {

    private final Path path;
    private final FileChannel spool;
    private final VectorWriter writer;
    private boolean empty = true;
    private @Nullable IOException broken;

    Recording(ConfiguredKernel kernel, Path path) {
        this.path = path.toAbsolutePath();
        if (Files.isDirectory(this.path)) {
            throw new BadInputException("cannot record to " + Names.quote(path.toString()) + ", which is a folder");
        }
        try {
            Path folder = this.path.resolveSibling("");
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            spool = FileChannel.open(
                    Files.createTempFile(folder, ".hlscosim-", ".part"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
            writer = new VectorWriter(
                    Channels.newOutputStream(spool),
                    kernel.name(),
                    kernel.config(),
                    kernel.signature(),
                    "recorded by a testbench");
        } catch (IOException failure) {
            throw FileProblem.of("record to", path, failure);
        }
    }

    synchronized void add(Case vector) {
        try {
            writer.write(empty ? vector.standingAlone() : vector);
            empty = false;
        } catch (IOException failure) {
            broken = failure;
            throw FileProblem.of("record to", path, failure);
        }
    }

    synchronized void finish() {
        try (spool) {
            if (broken != null) {
                throw broken;
            }
            if (empty) {
                throw new BadInputException("no call was recorded, so " + path + " was not written");
            }
            writer.finish();
            InputStream recorded = Channels.newInputStream(spool.position(0));
            WholeFile.write(path, recorded::transferTo);
        } catch (IOException failure) {
            throw FileProblem.of("record to", path, failure);
        }
    }
}
