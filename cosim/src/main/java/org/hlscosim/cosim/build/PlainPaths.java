package org.hlscosim.cosim.build;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Set;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.model.input.BadInputException;

/** Paths that pass unquoted through {@code $(...)}, a Makefile or Tcl. */
public final class PlainPaths {
    private static final Set<PosixFilePermission> PRIVATE = PosixFilePermissions.fromString("rwx------");

    private PlainPaths() {}

    /** The folder itself if its path is plain, or else a link to it in the temporary folder. */
    public static Path to(Path folder, Map<String, String> environment) {
        if (isPlain(folder.toString())) {
            return folder;
        }
        String temporary = environment.getOrDefault("TMPDIR", "");
        Path parent = Path.of(isPlain(temporary) ? temporary : "/tmp");
        try {
            Path link = ownFolderIn(parent)
                    .resolve(new Fingerprint().add(folder.toString()).hex());
            try {
                return Files.createSymbolicLink(link, folder);
            } catch (FileAlreadyExistsException madeEarlier) {
                return link;
            }
        } catch (IOException failure) {
            throw FileProblem.of("link to " + folder + ", whose path a shell would split, from", parent, failure);
        }
    }

    private static boolean isPlain(String path) {
        return path.matches("/[\\w@%+=:,./-]*");
    }

    /** Whoever can write there chooses the headers that the user compiles. */
    private static Path ownFolderIn(Path parent) throws IOException {
        Object user = Files.getAttribute(Path.of("/proc/self"), "unix:uid");
        Path folder = Files.createDirectories(
                parent.resolve("hlscosim-links-" + user), PosixFilePermissions.asFileAttribute(PRIVATE));
        if (!Files.getAttribute(folder, "unix:uid", LinkOption.NOFOLLOW_LINKS).equals(user)
                || !Files.getPosixFilePermissions(folder, LinkOption.NOFOLLOW_LINKS)
                        .equals(PRIVATE)) {
            throw new BadInputException(folder + " is not yours alone; remove it, or set TMPDIR to another folder");
        }
        return folder;
    }
}
