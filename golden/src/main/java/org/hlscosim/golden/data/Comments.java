package org.hlscosim.golden.data;

import java.util.regex.Pattern;

/** Comment lines in tables. A spreadsheet's {@code #DIV/0!} or {@code #N/A} is none: it stands for a lost value. */
public final class Comments {
    private static final Pattern MARK = Pattern.compile("\\s*(%|//|#(?![A-Z/0]+[!?]|N/A|###))");

    private Comments() {}

    /** Whether a line that starts with this cell is a comment. */
    public static boolean startAt(String firstCell) {
        return MARK.matcher(firstCell).lookingAt();
    }
}
