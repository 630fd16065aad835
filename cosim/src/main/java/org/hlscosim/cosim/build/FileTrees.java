package org.hlscosim.cosim.build;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;

/** Work on a folder and all that is in it. */
public final class FileTrees {

    private FileTrees() {}

    /** Removes what it can. A link goes, and what it points at stays. */
    public static void remove(Path tree) {
        File[] children = Files.isSymbolicLink(tree) ? null : tree.toFile().listFiles();
        for (File child : children == null ? new File[0] : children) {
            remove(child.toPath());
        }
        tree.toFile().delete();
    }
}
