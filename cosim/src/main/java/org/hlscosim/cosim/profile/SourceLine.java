package org.hlscosim.cosim.profile;

import java.util.Comparator;

/** A line of the user's, with its text trimmed. */
record SourceLine(String file, int number, String text) {
    static final Comparator<SourceLine> ORDER =
            Comparator.comparing(SourceLine::file).thenComparingInt(SourceLine::number);

    String place() {
        return file + ":" + number;
    }
}
