package org.hlscosim.cosim.build;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A translation unit after the preprocessor. It is all that the compiler will see, which makes it an exact cache key. */
public final class Preprocessed {
    private static final String FILE_ENTERED = "\n# 1 \"";
    private static final Pattern ESCAPE = Pattern.compile("\\\\([0-7]{3}|.)");

    private final String text;
    private final Set<Path> files = new LinkedHashSet<>();
    private final Set<Path> userFiles = new LinkedHashSet<>();

    /** Reads the output of {@code -E}. The name of the main file is left out, since a generated one moves about. */
    public Preprocessed(byte[] output, Path mainFile) {
        String mainName = new String(mainFile.toString().getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
        text = new String(output, StandardCharsets.ISO_8859_1).replace(mainName, "");
        for (int at = text.indexOf(FILE_ENTERED); at >= 0; at = text.indexOf(FILE_ENTERED, at + 1)) {
            String marker = text.substring(at + FILE_ENTERED.length(), text.indexOf('\n', at + 1));
            int closingQuote = marker.lastIndexOf('"');
            String flags = marker.substring(closingQuote + 1);
            if (closingQuote > 0 && flags.startsWith(" 1") && !marker.startsWith("<")) {
                Path file = Path.of(unescape(marker.substring(0, closingQuote)));
                files.add(file);
                if (!flags.contains("3")) {
                    userFiles.add(file);
                }
            }
        }
    }

    public void addTo(Fingerprint fingerprint) {
        fingerprint.add(text.getBytes(StandardCharsets.ISO_8859_1));
    }

    /** The text, one character a byte. */
    public String text() {
        return text;
    }

    /** Every file that was included. */
    public Set<Path> files() {
        return files;
    }

    /** The included files that are no system or ap headers. */
    public Set<Path> userFiles() {
        return userFiles;
    }

    /** The parts of the text that come from {@link #userFiles}, without line markers. */
    public String userText() {
        StringBuilder kept = new StringBuilder();
        Map<String, Boolean> isUsers = new HashMap<>();
        boolean keeping = false;
        int from = 0;
        for (int at = text.indexOf("\n# "); at >= 0; at = text.indexOf("\n# ", from)) {
            if (keeping) {
                kept.append(text, from, at);
            }
            from = text.indexOf('\n', at + 1);
            String name = text.substring(text.indexOf('"', at) + 1, text.lastIndexOf('"', from));
            keeping = isUsers.computeIfAbsent(
                    name, spelled -> !spelled.startsWith("<") && userFiles.contains(Path.of(unescape(spelled))));
        }
        return kept.toString();
    }

    private static String unescape(String name) {
        String raw = name.indexOf('\\') < 0
                ? name
                : ESCAPE.matcher(name).replaceAll(escape -> {
                    String code = escape.group(1);
                    return Matcher.quoteReplacement(
                            code.length() == 1 ? code : Character.toString(Integer.parseInt(code, 8)));
                });
        return new String(raw.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    }
}
