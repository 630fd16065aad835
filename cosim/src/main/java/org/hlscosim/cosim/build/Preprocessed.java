package org.hlscosim.cosim.build;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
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

    private enum Origin {
        USER,
        HEADER,
        GENERATED
    }

    /** The text from one line marker to the next. */
    private record Stretch(Origin origin, int marker, int start, int end) {}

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
        for (Stretch stretch : stretches()) {
            if (stretch.origin() == Origin.USER) {
                kept.append(text, stretch.start(), stretch.end());
            }
        }
        return kept.toString();
    }

    /** Where the line marker stands that leads to the first token of no system or ap header. */
    int endOfLeadingHeaders() {
        for (Stretch stretch : stretches()) {
            if (stretch.origin() != Origin.HEADER
                    && !text.substring(stretch.start(), stretch.end()).isBlank()) {
                return stretch.marker();
            }
        }
        return 0;
    }

    /** The parts of the text before {@code end} that come from system and ap headers, with their line markers. */
    String headerText(int end) {
        StringBuilder kept = new StringBuilder();
        for (Stretch stretch : stretches()) {
            if (stretch.origin() == Origin.HEADER && stretch.end() <= end) {
                kept.append(text, stretch.marker(), stretch.end());
            }
        }
        return kept.toString();
    }

    private List<Stretch> stretches() {
        List<Stretch> stretches = new ArrayList<>();
        Map<String, Origin> origins = new HashMap<>();
        for (int marker = text.indexOf("\n# "); marker >= 0; ) {
            int start = text.indexOf('\n', marker + 1);
            int next = text.indexOf("\n# ", start);
            String name = text.substring(text.indexOf('"', marker) + 1, text.lastIndexOf('"', start));
            stretches.add(new Stretch(
                    origins.computeIfAbsent(name, this::originOf), marker, start, next < 0 ? text.length() : next));
            marker = next;
        }
        return stretches;
    }

    private Origin originOf(String spelled) {
        if (spelled.startsWith("<")) {
            return Origin.GENERATED;
        }
        Path file = Path.of(unescape(spelled));
        return userFiles.contains(file) ? Origin.USER : files.contains(file) ? Origin.HEADER : Origin.GENERATED;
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
