package org.hlscosim.model.input;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Messages about names that users typed. */
public final class Names {
    private static final int LONGEST_QUOTE = 80;

    private Names() {}

    /** As in {@code unknown key "DATA_W"; did you mean DATA_BW? Known: ...}. */
    public static BadInputException unknown(String what, String name, Collection<String> known) {
        String hint = nearest(shorten(name), known)
                .map(match -> "; did you mean " + match + "?")
                .orElse(".");
        String choices = known.isEmpty() ? " There are none." : " Known: " + String.join(", ", known);
        return new BadInputException("unknown " + what + " " + quote(name) + hint + choices);
    }

    /** The text in quotes, on one line and of a length that fits a message. */
    public static String quote(String text) {
        return '"' + oneLine(shorten(text)) + '"';
    }

    /** The text without control characters, so that it cannot pass for another line of a report. */
    public static String oneLine(String text) {
        return text.replaceAll("\\p{Cc}", "?");
    }

    private static String shorten(String text) {
        return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
    }

    private static Optional<String> nearest(String name, Collection<String> known) {
        return known.stream()
                .min(Comparator.comparingInt(candidate -> distance(name, candidate)))
                .filter(match -> distance(name, match) <= Math.max(2, match.length() / 2));
    }

    private static int distance(String left, String right) {
        return LevenshteinDistance.getDefaultInstance()
                .apply(left.toLowerCase(Locale.ROOT), right.toLowerCase(Locale.ROOT));
    }
}
