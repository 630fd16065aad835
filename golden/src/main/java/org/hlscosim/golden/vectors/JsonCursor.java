package org.hlscosim.golden.vectors;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;
import org.jspecify.annotations.Nullable;

/** A streaming parser that insists on the expected sort of value. Each method reads the value under the cursor. */
final class JsonCursor implements Closeable {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    final JsonParser parser;

    JsonCursor(InputStream in) throws IOException {
        parser = JSON.createParser(in);
    }

    void requireObject() throws IOException {
        require(parser.isExpectedStartObjectToken(), "an object");
    }

    void requireArray() throws IOException {
        require(parser.isExpectedStartArrayToken(), "an array");
    }

    /** Moves to the value of the object's next key and returns the key, or null at the object's end. */
    @Nullable
    String nextKey() throws IOException {
        String key = parser.nextFieldName();
        if (key != null) {
            parser.nextToken();
        }
        return key;
    }

    /** Moves to the array's next element, if it has one. */
    boolean nextElement() throws IOException {
        return parser.nextToken() != JsonToken.END_ARRAY;
    }

    String text() throws IOException {
        require(parser.hasToken(JsonToken.VALUE_STRING), "a string");
        return parser.getText();
    }

    boolean flag() throws IOException {
        require(parser.hasToken(JsonToken.VALUE_TRUE) || parser.hasToken(JsonToken.VALUE_FALSE), "true or false");
        return parser.getBooleanValue();
    }

    long count() throws IOException {
        require(
                parser.hasToken(JsonToken.VALUE_NUMBER_INT)
                        && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER
                        && parser.getLongValue() >= 0,
                "a whole number, 0 or more");
        return parser.getLongValue();
    }

    void require(boolean satisfied, String wanted) throws IOException {
        if (!satisfied) {
            throw unexpected(wanted);
        }
    }

    BadInputException unexpected(String wanted) throws IOException {
        String found = parser.hasCurrentToken() ? Names.quote(parser.getText()) : "nothing";
        return new BadInputException("expected " + wanted + ", but found " + found);
    }

    /** The path from an enclosing value to the cursor, as in {@code memory.mem.before[7]}. */
    String pathBelow(int depth) {
        String[] steps = parser.getParsingContext().pathAsPointer().toString().split("/", -1);
        StringBuilder path = new StringBuilder();
        for (int i = depth + 1; i < steps.length; i++) {
            path.append(steps[i].matches("\\d+") ? "[" + steps[i] + "]" : (path.isEmpty() ? "" : ".") + steps[i]);
        }
        return Names.oneLine(path.toString());
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
