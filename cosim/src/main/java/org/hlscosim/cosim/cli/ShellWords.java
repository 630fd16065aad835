package org.hlscosim.cosim.cli;

import java.nio.file.Path;
import java.util.List;
import org.hlscosim.cosim.project.FlagWords;

/** Writes a command that a user can paste into a shell, where each word stays one word of plain text. */
final class ShellWords {
    private ShellWords() {}

    static String join(List<String> words) {
        return FlagWords.join(words);
    }

    /** A path that cannot be taken for a flag. */
    static String path(Path path) {
        return path.toString().startsWith("-") ? "./" + path : path.toString();
    }
}
