package org.hlscosim.cosim.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;

/** Writes a command that a user can paste into a shell, where each word stays one word of plain text. */
final class ShellWords {
    private ShellWords() {}

    static String join(List<String> words) {
        StringJoiner line = new StringJoiner(" ");
        for (String word : words) {
            line.add(word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'");
        }
        return line.toString();
    }

    /** A path that cannot be taken for a flag. */
    static String path(Path path) {
        return path.toString().startsWith("-") ? "./" + path : path.toString();
    }
}
