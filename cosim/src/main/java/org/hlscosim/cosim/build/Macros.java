package org.hlscosim.cosim.build;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.model.input.BadInputException;

/**
 * The macros that a build is configured by, and the checks that they took effect: a header's own {@code #define}
 * silently beats {@code -D}.
 */
public record Macros(Map<String, ?> values) {
    private static final String FOUND = "hlscosim_found_";
    private static final String GIVEN = "hlscosim_given_";

    List<String> flags() {
        List<String> flags = new ArrayList<>();
        values.forEach(
                (key, value) -> flags.addAll(List.of("-D" + key + "=" + value, "-D" + GIVEN + key + "=" + value)));
        return flags;
    }

    /** Source that spells out each macro as it stands after the user's, and as it was given. */
    String probes() {
        StringBuilder text = new StringBuilder(
                "#define HLSCOSIM_SPELL(...) #__VA_ARGS__\n#define HLSCOSIM_EXPAND(...) HLSCOSIM_SPELL(__VA_ARGS__)\n");
        for (String key : values.keySet()) {
            text.append("static const char* const " + FOUND + key + "[] = {HLSCOSIM_EXPAND(" + key + "),\n");
            text.append("HLSCOSIM_EXPAND(" + GIVEN + key + "),\n};\n");
        }
        return text.toString();
    }

    void requireUnchanged(Preprocessed unit, String source) {
        for (String key : values.keySet()) {
            String text = unit.text();
            int open = text.indexOf('"', text.lastIndexOf(FOUND + key + "[]"));
            int close = text.indexOf("\",\n", open);
            String found = text.substring(open + 1, close);
            String given = text.substring(text.indexOf('"', close + 1) + 1, text.indexOf("\",\n", close + 1));
            if (!normal(found).equals(normal(given))) {
                throw new BadInputException(source + " or a header of it "
                        + (found.equals(key) ? "undefines " + key : "redefines " + key + " as " + found)
                        + ", but the configuration says " + values.get(key) + "; put its #define inside #ifndef "
                        + key);
            }
        }
    }

    /** Refuses a key that none of the files mentions. */
    public static void requireUsed(Collection<String> keys, Collection<Path> files, String source) {
        String text = keys.isEmpty() ? "" : textOf(files);
        for (String key : keys) {
            if (!mentions(text, key)) {
                throw new BadInputException("-D " + key + " would have no effect: neither " + source
                        + " nor any header of it mentions " + key);
            }
        }
    }

    public static boolean mentions(String text, String key) {
        return Pattern.compile("\\b" + Pattern.quote(key) + "\\b").matcher(text).find();
    }

    /** Whether a macro takes effect in system or ap headers, with no mention in the user's files. */
    public static boolean isReadByHeaders(String key) {
        return key.matches("NDEBUG|AP_INT_MAX_W|__\\w+");
    }

    /** The files' text without comments. */
    public static String textOf(Collection<Path> files) {
        StringBuilder text = new StringBuilder();
        for (Path file : files) {
            try {
                text.append(Files.readString(file, StandardCharsets.ISO_8859_1)).append('\n');
            } catch (IOException failure) {
                throw FileProblem.of("read", file, failure);
            }
        }
        return Pattern.compile("(\"[^\"\\n]*\")|//[^\\n]*|/\\*.*?\\*/", Pattern.DOTALL)
                .matcher(text)
                .replaceAll(" $1");
    }

    private static String normal(String value) {
        return value.replace(" ", "").replace("true", "1").replace("false", "0");
    }
}
