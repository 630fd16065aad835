package org.hlscosim.cosim.signature;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts preprocessed C++ into names, numbers, literals, whole pragma lines and single marks. */
public final class UserTokens {
    private static final Pattern TOKEN = Pattern.compile(
            "#[^\\n]*+|\\.?\\d(?:[eEpP][+-]|[\\w.'])*+|\\w++|\"(?:[^\"\\\\\\n]|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)*+'|::|->|<<=?|[<>=!]=|&&|\\|\\||\\S");

    private UserTokens() {}

    public static List<String> of(String text) {
        List<String> tokens = new ArrayList<>();
        for (Matcher token = TOKEN.matcher(text); token.find(); ) {
            tokens.add(token.group());
        }
        return tokens;
    }

    static boolean isName(String token) {
        return Character.isLetter(token.charAt(0)) || token.charAt(0) == '_';
    }

    /** The position of the bracket that closes the one at {@code open}, or the list's end. */
    public static int closing(List<String> tokens, int open) {
        int depth = 0;
        for (int i = open; i < tokens.size(); i++) {
            switch (tokens.get(i)) {
                case "(", "[", "{" -> depth++;
                case ")", "]", "}" -> depth--;
                default -> {}
            }
            if (depth == 0) {
                return i;
            }
        }
        return tokens.size();
    }

    /** The tokens as source again. Marks that stood together, such as the two of a shift, stay together. */
    static String join(List<String> tokens) {
        StringBuilder text = new StringBuilder();
        for (String token : tokens) {
            boolean shift = token.equals(">") && !text.isEmpty() && text.charAt(text.length() - 1) == '>';
            text.append(shift ? "" : " ").append(token);
        }
        return text.toString();
    }
}
