package org.hlscosim.golden.vectors;

import java.io.IOException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/** Reads the top-level keys of a vector file, which may stand on either side of its cases. */
final class HeaderReader {
    private static final String CASES = "cases";
    private static final List<String> REQUIRED = List.of("format", "version", "kernel", "config");
    private static final List<String> KEYS = List.of("format", "version", "kernel", "source", "config", CASES);

    private final Set<String> seen = new HashSet<>();
    private final Map<String, String> config = new LinkedHashMap<>();
    private String kernel = "";
    private String source = "";

    /** Reads keys until the cursor is on the array of cases, or at the file's end; says which. */
    boolean readToCases(JsonCursor json) throws IOException {
        for (String key = json.nextKey(); key != null; key = json.nextKey()) {
            seen.add(key);
            switch (key) {
                case "format" -> json.require(json.text().equals(VectorHeader.FORMAT), '"' + VectorHeader.FORMAT + '"');
                case "version" -> readVersion(json);
                case "kernel" -> kernel = json.text();
                case "source" -> source = json.text();
                case "config" -> readConfig(json);
                case CASES -> {
                    json.requireArray();
                    return true;
                }
                default -> throw Names.unknown("key", key, KEYS);
            }
        }
        json.require(json.parser.nextToken() == null, "the end of the file");
        return false;
    }

    boolean isComplete() {
        return seen.containsAll(REQUIRED);
    }

    VectorHeader header() {
        for (String key : KEYS) {
            if (!seen.contains(key) && !key.equals("source")) {
                throw new BadInputException("\"" + key + "\" is missing, so this is no whole vector file");
            }
        }
        return new VectorHeader(kernel, source, config);
    }

    private static void readVersion(JsonCursor json) throws IOException {
        if (json.count() != VectorHeader.VERSION) {
            throw new BadInputException(
                    "unknown version " + json.count() + "; this hlscosim reads version " + VectorHeader.VERSION);
        }
    }

    private void readConfig(JsonCursor json) throws IOException {
        json.requireObject();
        for (String key = json.nextKey(); key != null; key = json.nextKey()) {
            json.require(json.parser.currentToken().isScalarValue(), "a number, a boolean or a string");
            config.put(key, json.parser.getText());
        }
    }
}
