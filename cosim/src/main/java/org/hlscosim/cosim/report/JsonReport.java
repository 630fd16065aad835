package org.hlscosim.cosim.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import org.hlscosim.golden.check.Finding;
import org.hlscosim.golden.check.Mismatch;
import org.hlscosim.golden.check.Tally;
import org.hlscosim.golden.vectors.VectorWriter;

/** A report for scripts. */
public final class JsonReport {
    private JsonReport() {}

    /** A generator of indented JSON, which leaves {@code out} open. */
    public static JsonGenerator generator(OutputStream out) throws IOException {
        return new JsonFactory()
                .createGenerator(out)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .useDefaultPrettyPrinter();
    }

    /** Writes a table as an array of objects, one key a column. */
    public static void writeRows(JsonGenerator json, String name, List<String> columns, List<List<String>> rows)
            throws IOException {
        json.writeArrayFieldStart(name);
        for (List<String> row : rows) {
            json.writeStartObject();
            for (int i = 0; i < columns.size(); i++) {
                json.writeStringField(columns.get(i), row.get(i));
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    public static void write(Report report, OutputStream out) throws IOException {
        try (JsonGenerator json = generator(out)) {
            json.writeStartObject();
            json.writeStringField("verdict", report.verdict().toString());
            if (!report.error().isEmpty()) {
                json.writeStringField("error", report.error());
            }
            json.writeNumberField("cases", report.cases());
            json.writeArrayFieldStart("findings");
            List<RunReport> runs = report.runs();
            for (int run = 0; run < runs.size(); run++) {
                for (int i = 0; i < runs.get(run).again().size(); i++) {
                    writeFinding(
                            json,
                            run,
                            runs.get(run).result().findings().get(i),
                            runs.get(run).again().get(i));
                }
            }
            json.writeEndArray();
            json.writeArrayFieldStart("runs");
            for (RunReport run : runs) {
                writeRun(json, run);
            }
            json.writeEndArray();
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    private static void writeFinding(JsonGenerator json, int run, Finding finding, String again) throws IOException {
        json.writeStartObject();
        json.writeStringField("cause", finding.difference().cause().toString());
        json.writeStringField("explanation", finding.difference().explanation());
        json.writeNumberField("run", run);
        json.writeNumberField("case", finding.caseNumber());
        json.writeStringField("name", finding.failedCase().name());
        json.writeStringField("shrunk_to", finding.shrunkTo());
        json.writeFieldName("args");
        VectorWriter.writeArguments(json, finding.failedCase());
        json.writeArrayFieldStart("mismatches");
        for (Mismatch mismatch : finding.difference().mismatches()) {
            json.writeStartObject();
            json.writeStringField("place", mismatch.place());
            json.writeStringField("expected", mismatch.expected());
            json.writeStringField("actual", mismatch.actual());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeStringField("again", again);
        json.writeEndObject();
    }

    private static void writeRun(JsonGenerator json, RunReport run) throws IOException {
        Tally tally = run.result().tally();
        json.writeStartObject();
        json.writeStringField("verdict", run.result().verdict().toString());
        json.writeStringField("kernel", run.kernel().name());
        json.writeFieldName("config");
        VectorWriter.writeConfig(json, run.kernel().config());
        json.writeStringField("cases_from", run.cases());
        json.writeStringField("expected", run.expectedSide());
        json.writeStringField("actual", run.actualSide());
        for (Map.Entry<String, String> fact : run.provenance().entrySet()) {
            json.writeStringField(fact.getKey(), fact.getValue());
        }
        json.writeNumberField("cases", tally.cases());
        json.writeNumberField("completed", tally.completed());
        json.writeNumberField("rejected", tally.rejected());
        json.writeNumberField("golden_only", tally.goldenOnly());
        json.writeNumberField("skipped", tally.skipped());
        json.writeNumberField("checked_only", tally.survived());
        json.writeNumberField("bus_compared", tally.busCompared());
        json.writeNumberField("bus_unchecked", tally.busUnchecked());
        json.writeEndObject();
    }
}
