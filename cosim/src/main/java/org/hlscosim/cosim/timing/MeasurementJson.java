package org.hlscosim.cosim.timing;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hlscosim.cosim.timing.Measurements.Row;
import org.hlscosim.golden.files.JsonProblem;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/** The {@code hlscosim-rtl-timing} format. A scalar at the top holds for every measurement. */
final class MeasurementJson {
    private static final String FORMAT = "hlscosim-rtl-timing";

    private MeasurementJson() {}

    static Measurements read(Path path, byte[] bytes, String kernel) throws IOException {
        Map<String, String> top = new LinkedHashMap<>();
        Map<String, String> config = Map.of();
        List<Map<String, String>> calls = new ArrayList<>();
        try (JsonParser json = new JsonFactory()
                .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                .createParser(bytes)) {
            json.nextToken();
            for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
                JsonToken value = json.nextToken();
                if (key.equals("config")) {
                    config = scalars(json, key);
                } else if (key.equals("measurements") && value == JsonToken.START_ARRAY) {
                    while (json.nextToken() != JsonToken.END_ARRAY) {
                        calls.add(scalars(json, placeOf(calls.size())));
                    }
                } else {
                    keepScalar(json, key, top);
                }
            }
            if (json.nextToken() != null) {
                throw new BadInputException("line " + json.currentLocation().getLineNr()
                        + ": expected one JSON object, and nothing after it");
            }
        } catch (JsonProcessingException failure) {
            String line = failure.getLocation() == null
                    ? ""
                    : "line " + failure.getLocation().getLineNr() + ": ";
            throw new BadInputException(line + JsonProblem.reason(failure), failure);
        }
        require(top, "format", FORMAT);
        require(top, "version", "1");
        require(top, "kernel", kernel);
        List<Row> rows = new ArrayList<>();
        for (Map<String, String> call : calls) {
            Map<String, String> values = new LinkedHashMap<>(top);
            values.putAll(call);
            rows.add(Row.of(placeOf(rows.size()), values, call.getOrDefault(Measurements.CYCLES, "")));
        }
        return new Measurements(path, config, rows, true);
    }

    private static String placeOf(int position) {
        return "measurements[" + position + "]";
    }

    private static Map<String, String> scalars(JsonParser json, String place) throws IOException {
        if (!json.isExpectedStartObjectToken()) {
            throw new BadInputException(place + " must be an object");
        }
        Map<String, String> values = new LinkedHashMap<>();
        for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
            json.nextToken();
            keepScalar(json, key, values);
        }
        return values;
    }

    private static void keepScalar(JsonParser json, String key, Map<String, String> values) throws IOException {
        if (json.currentToken().isScalarValue()) {
            values.put(key, json.getText());
        }
        json.skipChildren();
    }

    private static void require(Map<String, String> top, String key, String wanted) {
        String given = top.remove(key);
        if (!wanted.equals(given)) {
            throw new BadInputException(
                    key + " is " + (given == null ? "missing" : Names.quote(given)) + ", but must be " + wanted);
        }
    }
}
