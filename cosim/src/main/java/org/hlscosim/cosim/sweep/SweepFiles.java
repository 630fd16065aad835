package org.hlscosim.cosim.sweep;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.hlscosim.cosim.project.FlagWords;
import org.hlscosim.golden.sweep.Ranking;

/** A sweep for programs: one row or object for each legal point, in the order of the grid. */
public final class SweepFiles {
    private static final Pattern FORMULA = Pattern.compile("(?s)(?![+-]?\\d*\\.?\\d+([eE][+-]?\\d+)?$)[-+=@\\t\\r].*");
    private static final Pattern WHOLE = Pattern.compile("0|-?[1-9]\\d{0,14}");
    private static final List<Figure> FIGURES = List.of(Figure.values());

    private SweepFiles() {}

    public static void writeCsv(SweepReport report, OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text);
        List<String> row = new ArrayList<>();
        report.study().grid().definitions().keySet().forEach(key -> row.add(asText(key)));
        FIGURES.forEach(figure -> row.add(figure.key()));
        row.add("on_front");
        csv.writeRecord(row);
        for (Ranking.Point point : report.ranking().legal()) {
            row.clear();
            report.valuesOf(point).values().forEach(value -> row.add(asText(value)));
            FIGURES.forEach(figure -> row.add(figure.exact(point.figures())));
            row.add(Boolean.toString(report.ranking().isOnFront(point)));
            csv.writeRecord(row);
        }
        csv.flush();
    }

    /** A spreadsheet would run a cell that looks like a formula. */
    private static String asText(String cell) {
        return FORMULA.matcher(cell).matches() ? "'" + cell : cell;
    }

    public static void writeJson(SweepReport report, OutputStream out) throws IOException {
        try (JsonGenerator json =
                new JsonFactory().createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            json.writeStartObject();
            json.writeStringField("verdict", report.verdict().toString());
            json.writeStringField("kernel", report.study().kernelName());
            for (Map.Entry<String, String> fact : report.study().facts().entrySet()) {
                json.writeStringField(fact.getKey(), fact.getValue());
            }
            json.writeNumberField("cases", report.ranking().legal().size());
            json.writeNumberField("illegal_points", report.illegalPoints());
            json.writeNumberField("verified_points", report.verified());
            writeProblems(report, json);
            json.writeStringField(
                    "cheapest_flags", report.choice().map(report::flagsOf).orElse(null));
            json.writeFieldName("cheapest");
            if (report.choice().isPresent()) {
                writePoint(report, report.choice().get(), json);
            } else {
                json.writeNull();
            }
            json.writeArrayFieldStart("points");
            for (Ranking.Point point : report.ranking().legal()) {
                writePoint(report, point, json);
            }
            json.writeEndArray();
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    private static void writeProblems(SweepReport report, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart("illegal");
        for (Ranking.Refusal refusal : report.ranking().refusals()) {
            json.writeStartObject();
            json.writeNumberField("points", refusal.points());
            json.writeStringField("reason", refusal.reason());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeArrayFieldStart("findings");
        for (PointCheck.Failure failure : report.failures()) {
            json.writeStartObject();
            json.writeStringField("cause", failure.difference().cause().toString());
            json.writeStringField("explanation", failure.difference().explanation());
            json.writeStringField("flags", FlagWords.join(failure.flags()));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writePoint(SweepReport report, Ranking.Point point, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeObjectFieldStart("config");
        for (Map.Entry<String, String> setting : report.valuesOf(point).entrySet()) {
            json.writeFieldName(setting.getKey());
            String value = setting.getValue();
            if (WHOLE.matcher(value).matches() || value.equals("true") || value.equals("false")) {
                json.writeRawValue(value);
            } else {
                json.writeString(value);
            }
        }
        json.writeEndObject();
        for (Figure figure : FIGURES) {
            String value = figure.exact(point.figures());
            json.writeFieldName(figure.key());
            json.writeRawValue(value.isEmpty() ? "null" : value.endsWith("inf") ? '"' + value + '"' : value);
        }
        json.writeBooleanField("on_front", report.ranking().isOnFront(point));
        json.writeEndObject();
    }
}
