package org.hlscosim.golden.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.hlscosim.model.input.BadInputException;

/** Puts an I/O failure in words; the JDK's commonest ones carry only a path. */
public final class FileProblem {
    private FileProblem() {}

    public static BadInputException of(String verb, Path path, IOException failure) {
        return new BadInputException("cannot " + verb + " " + path + ": " + reason(failure), failure);
    }

    private static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof FileAlreadyExistsException blocked) {
            return blocked.getFile() + " is in the way";
        }
        return String.valueOf(
                failure instanceof FileSystemException system ? system.getReason() : failure.getMessage());
    }
}
