package org.hlscosim.cosim.build;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Puts any text into C++ source so that it stays text. */
public final class CppText {

    private CppText() {}

    /** A file's name for {@code #include}, which reads no escapes. A name that could end the line gets them even so. */
    public static String headerName(String name) {
        return name.matches("[^\"\\\\?\\p{Cc}]*") ? '"' + name + '"' : literal(name);
    }

    /** A string literal of printable ASCII, which is also safe at the end of a line comment. */
    public static String literal(String text) {
        StringBuilder literal = new StringBuilder("\"");
        for (byte next : text.getBytes(UTF_8)) {
            if (next >= ' ' && next <= '~' && next != '"' && next != '\\' && next != '?') {
                literal.append((char) next);
            } else {
                literal.append('\\')
                        .append((next >> 6) & 3)
                        .append((next >> 3) & 7)
                        .append(next & 7);
            }
        }
        return literal.append('"').toString();
    }
}
