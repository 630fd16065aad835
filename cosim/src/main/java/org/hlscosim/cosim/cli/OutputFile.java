package org.hlscosim.cosim.cli;

import java.io.IOException;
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
            contents.writeTo(terminal.out());
        } catch (IOException failure) {
            throw FileProblem.of("write", path, failure);
        }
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
