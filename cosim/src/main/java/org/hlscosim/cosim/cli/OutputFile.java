package org.hlscosim.cosim.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.golden.files.WholeFile;
import org.hlscosim.model.input.BadInputException;

/** A path that a flag names for output, where {@code -} is standard output. */
record OutputFile(Path path) {
    boolean isStandardOutput() {
        return path.toString().equals("-") || path.equals(Path.of("/dev/stdout"));
    }

    void write(Terminal terminal, WholeFile.Contents contents) {
        if (!isStandardOutput()) {
            WholeFile.write(path, contents);
            return;
        }
        try {
            contents.writeTo(failing(terminal.out()));
        } catch (IOException failure) {
            throw new BadInputException("cannot write to standard output", failure);
        }
    }

    /** Replaces an earlier run's file at once, so that no script takes it for the answer of a run that was killed. */
    void supersede(WholeFile.Contents unfinished) {
        if (!isStandardOutput() && Files.isRegularFile(path)) {
            try {
                WholeFile.write(path, unfinished);
            } catch (BadInputException diskFull) {
                path.toFile().delete();
            }
        }
    }

    /** A PrintStream hides its failures, so a long export would go on after its reader had gone. */
    private static OutputStream failing(PrintStream stream) {
        return new FilterOutputStream(stream) {
            @Override
            public void write(byte[] bytes, int from, int count) throws IOException {
                stream.write(bytes, from, count);
                if (stream.checkError()) {
                    throw new IOException("closed or full");
                }
            }
        };
    }

    void requireApartFrom(String flag, Collection<Path> inputs) {
        try {
            for (Path input : inputs) {
                if (Files.isRegularFile(path) && Files.exists(input) && Files.isSameFile(path, input)) {
                    throw new BadInputException(flag + " " + path + " would overwrite an input of this run");
                }
            }
        } catch (IOException failure) {
            throw FileProblem.of("write", path, failure);
        }
    }
}
