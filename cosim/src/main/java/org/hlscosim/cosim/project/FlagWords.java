package org.hlscosim.cosim.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.hlscosim.model.input.BadInputException;

/** Splits a line of flags or arguments as a shell would, with nothing expanded or run. */
public final class FlagWords {

    private static final List<String> PATH_FLAGS = List.of("-I", "-L", "-isystem", "-iquote", "-idirafter");

    private static final List<String> WORD_FLAGS = List.of("-D", "-U", "-x", "-l");

    private FlagWords() {}

    public static List<String> split(String line) {
        List<String> words = new ArrayList<>();
        StringBuilder word = null;
        char quote = 0;
        for (int at = 0; at < line.length(); at++) {
            char next = line.charAt(at);
            if (quote == 0 && (Character.isWhitespace(next) || Character.isSpaceChar(next))) {
                if (word != null) {
                    words.add(word.toString());
                }
                word = null;
                continue;
            }
            word = word == null ? new StringBuilder() : word;
            if (next == '\\' && quote != '\'' && at + 1 < line.length() && "\"'\\ ".indexOf(line.charAt(at + 1)) >= 0) {
                word.append(line.charAt(++at));
            } else if (quote == 0 ? next == '"' || next == '\'' : next == quote) {
                quote = quote == 0 ? next : 0;
            } else {
                word.append(next);
            }
        }
        if (quote != 0) {
            throw new BadInputException("the quote " + quote + " is never closed");
        }
        if (word != null) {
            words.add(word.toString());
        }
        return words;
    }

    /** A line that a shell splits into these words again, each staying plain text. */
    public static String join(List<String> words) {
        StringJoiner line = new StringJoiner(" ");
        for (String word : words) {
            line.add(word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'");
        }
        return line.toString();
    }

    /** Compiler or linker flags, with the folders and files that they name resolved from {@code folder}. */
    public static List<String> flags(String line, Path folder) {
        List<String> words = split(line);
        // Tcl wants quotes round a list of flags, and they often stay when it moves to a config file.
        if (words.size() == 1 && line.strip().startsWith("\"-") && words.get(0).contains(" -")) {
            words = split(words.get(0));
        }
        List<String> flags = new ArrayList<>();
        String previous = "";
        for (String word : words) {
            if (PATH_FLAGS.contains(previous)) {
                flags.add(folder.resolve(word).normalize().toString());
            } else {
                flags.add(WORD_FLAGS.contains(previous) ? word : resolved(word, folder));
            }
            previous = word;
        }
        return flags;
    }

    private static String resolved(String word, Path folder) {
        for (String flag : PATH_FLAGS) {
            if (word.startsWith(flag) && !word.equals(flag)) {
                return flag + folder.resolve(word.substring(flag.length())).normalize();
            }
        }
        boolean namesFile = !word.startsWith("-") && Files.isRegularFile(folder.resolve(word));
        return namesFile ? folder.resolve(word).normalize().toString() : word;
    }
}
