package org.hlscosim.golden.files;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import org.hlscosim.model.input.Names;

/** Puts a syntax error in words, without Jackson's advice to programmers. */
public final class JsonProblem {
    private JsonProblem() {}

    public static String reason(JsonProcessingException broken) {
        String detail = broken.getOriginalMessage()
                .replaceAll("(\\s*\\(for .* starting at |: enable `| \\(not recognized as one since ).*", "");
        return broken instanceof JsonEOFException || detail.startsWith("Unexpected end-of-input")
                ? "the file is truncated: it ends in the middle of its JSON"
                : "not valid JSON: " + Names.oneLine(detail);
    }
}
