package org.hlscosim.fixedpoint.expression;

/** A position in an expression's text. It always rests on a character that is not white space, or at the end. */
final class Cursor {
    private static final int LONGEST_QUOTE = 40;

    private final String text;
    private int position;

    Cursor(String text) {
        this.text = text;
        advanceTo(0);
    }

    int column() {
        return position + 1;
    }

    boolean atEnd() {
        return position == text.length();
    }

    boolean at(String symbol) {
        return text.startsWith(symbol, position);
    }

    boolean atName() {
        return isNamePart(charAt(position)) && !isDigit(charAt(position));
    }

    boolean atNumber() {
        return isDigit(charAt(position)) || (at(".") && isDigit(charAt(position + 1)));
    }

    boolean accept(String symbol) {
        boolean present = at(symbol);
        if (present) {
            advanceTo(position + symbol.length());
        }
        return present;
    }

    void expect(String symbol) {
        if (!accept(symbol)) {
            throw expected(quote(symbol));
        }
    }

    String name() {
        if (!atName()) {
            throw expected("a name");
        }
        return advanceTo(endOfName());
    }

    /** Everything that a C++ compiler would take as one number. */
    String number() {
        if (!atNumber()) {
            throw expected("a number");
        }
        char exponent = at("0x") || at("0X") ? 'p' : 'e';
        int end = position;
        while (isNamePart(charAt(end)) || charAt(end) == '.') {
            boolean signed = Character.toLowerCase(charAt(end)) == exponent && "+-".indexOf(charAt(end + 1)) >= 0;
            end += signed ? 2 : 1;
        }
        return advanceTo(end);
    }

    /** The text from here up to and including the next {@code closer}, which is not this character. */
    String through(char closer) {
        int end = text.indexOf(closer, position + 1);
        if (end < 0) {
            throw new ExpressionException(column(), "no closing " + closer + " follows");
        }
        return advanceTo(end + 1);
    }

    ExpressionException expected(String what) {
        return new ExpressionException(column(), "expected " + what + ", found " + upcoming());
    }

    static String quote(String text) {
        return "'" + (text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...") + "'";
    }

    private String upcoming() {
        if (atEnd()) {
            return "the end";
        }
        int character = text.codePointAt(position);
        return character < ' ' || character > '~'
                ? String.format("U+%04X", character)
                : quote(text.substring(position, Math.max(endOfName(), position + 1)));
    }

    private int endOfName() {
        int end = position;
        while (isNamePart(charAt(end))) {
            end++;
        }
        return end;
    }

    private String advanceTo(int end) {
        String passed = text.substring(position, end);
        position = end;
        while (Character.isWhitespace(charAt(position)) || Character.isSpaceChar(charAt(position))) {
            position++;
        }
        return passed;
    }

    private char charAt(int index) {
        return index < text.length() ? text.charAt(index) : '\0';
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    private static boolean isNamePart(char character) {
        return character == '_' || (character <= 'z' && Character.isLetterOrDigit(character));
    }
}
