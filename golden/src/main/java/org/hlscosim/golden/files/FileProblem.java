package org.hlscosim.golden.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/** Puts an I/O failure in words; the JDK's commonest ones carry only a path. */
public final class FileProblem {
    private FileProblem() {}

    public static BadInputException of(String verb, Path path, IOException failure) {
        return new BadInputException("cannot " + verb + " " + path + ": " + reason(failure), failure);
    }

    public static BadInputException of(InvalidPathException illegal) {
        return new BadInputException(
                Names.quote(illegal.getInput())
                        + " cannot name a file; outside ASCII, that needs an installed UTF-8 locale, such as LC_ALL=C.UTF-8",
                illegal);
    }

    /** Whether a complaint comes from the machine, as for a full disk, and not from what the user gave. */
    public static boolean isBehind(Throwable problem) {
        Throwable cause = problem.getCause();
        return cause != null && (cause instanceof IOException || isBehind(cause));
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
        if (failure.getCause() instanceof IOException inner) {
            return reason(inner);
        }
        return String.valueOf(
                failure instanceof FileSystemException system ? system.getReason() : failure.getMessage());
    }
}
