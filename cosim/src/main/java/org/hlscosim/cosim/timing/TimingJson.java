package org.hlscosim.cosim.timing;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.timing.Calibration;
import org.hlscosim.model.timing.ChannelLoad;
import org.hlscosim.model.timing.Estimate;

/** The report for scripts. What is unknown is null, never 0. */
public final class TimingJson {
    private TimingJson() {}

    public static void write(TimingReport report, OutputStream out) throws IOException {
        Estimate estimate = report.estimate();
        try (JsonGenerator json = new JsonFactory()
                .createGenerator(out)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .useDefaultPrettyPrinter()) {
            json.writeStartObject();
            json.writeStringField("kernel", report.kernel().name());
            writeConfig(json, report.kernel().config().values());
            writeArguments(json, report.arguments());
            json.writeStringField("basis", report.basis());
            json.writePOJOField("cycles", estimate == null ? null : estimate.cycles());
            json.writePOJOField("stall_cycles", estimate == null ? null : estimate.stallCycles());
            writeChannels(json, report);
            writeSteps(json, estimate == null ? List.of() : estimate.loops());
            writeConstants(json, report.constants());
            json.writeFieldName("calibration");
            if (report.fit() == null) {
                json.writeNull();
            } else {
                writeFit(json, report.fit());
            }
            writeTexts(json, "notes", report.notes());
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    private static void writeConfig(JsonGenerator json, Map<String, Object> config) throws IOException {
        json.writeObjectFieldStart("config");
        for (Map.Entry<String, Object> key : config.entrySet()) {
            Object value = key.getValue();
            json.writePOJOField(
                    key.getKey(), value instanceof Number || value instanceof Boolean ? value : value.toString());
        }
        json.writeEndObject();
    }

    private static void writeArguments(JsonGenerator json, Arguments arguments) throws IOException {
        json.writeObjectFieldStart("args");
        for (int i = 0; i < arguments.ports().size(); i++) {
            Port.Argument port = arguments.ports().get(i);
            Value value = arguments.values().get(i);
            json.writeFieldName(port.name());
            if (value instanceof Value.Name name) {
                json.writeString(name.text());
            } else if (value instanceof Value.Bits) {
                json.writeString(value.toString());
            } else {
                json.writeRawValue(value.toString());
            }
        }
        json.writeEndObject();
    }

    private static void writeChannels(JsonGenerator json, TimingReport report) throws IOException {
        Estimate estimate = report.estimate();
        json.writeArrayFieldStart("bus");
        for (ChannelLoad load : report.channels()) {
            json.writeStartObject();
            json.writeStringField("port", load.memory());
            json.writeStringField("direction", TimingText.nameOf(load.direction()));
            json.writeNumberField("words", load.words());
            json.writeNumberField("bursts", load.bursts());
            json.writeNumberField("beats", load.beats());
            json.writePOJOField("mean_burst_length", load.bursts() == 0 ? null : load.meanBurstLength());
            json.writePOJOField("occupancy", estimate == null ? null : load.occupancy(estimate.cycles()));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeSteps(JsonGenerator json, List<Estimate.Loop> loops) throws IOException {
        json.writeArrayFieldStart("steps");
        for (Estimate.Loop loop : loops) {
            json.writeStartObject();
            json.writeStringField("name", loop.name());
            json.writeNumberField("level", loop.level());
            json.writeNumberField("runs", loop.runs());
            json.writeNumberField("trips", loop.trips());
            json.writeNumberField("ii", loop.ii());
            json.writeNumberField("depth", loop.depth());
            json.writeNumberField("cycles", loop.cycles());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeConstants(JsonGenerator json, List<TimingReport.Setting> settings) throws IOException {
        json.writeArrayFieldStart("constants");
        for (TimingReport.Setting setting : settings) {
            json.writeStartObject();
            json.writeStringField("name", setting.constant().name());
            json.writeNumberField("cycles", setting.cycles());
            json.writeStringField("origin", setting.origin());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeFit(JsonGenerator json, TimingReport.Fit fit) throws IOException {
        json.writeStartObject();
        json.writeStringField("file", fit.file().toString());
        writeIfKnown(json, "worst_left_out_error", fit.calibration().worstLeftOutError());
        writeTexts(json, "outside", fit.outside());
        json.writeArrayFieldStart("points");
        List<Calibration.Check> checks = fit.calibration().checks();
        for (int i = 0; i < checks.size(); i++) {
            json.writeStartObject();
            json.writeStringField("place", fit.places().get(i));
            json.writeNumberField("measured", checks.get(i).point().cycles());
            json.writeNumberField("fitted", checks.get(i).fitted());
            writeIfKnown(json, "left_out", checks.get(i).leftOut());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void writeIfKnown(JsonGenerator json, String name, OptionalDouble number) throws IOException {
        json.writePOJOField(name, number.isPresent() ? number.getAsDouble() : null);
    }

    private static void writeTexts(JsonGenerator json, String name, List<String> texts) throws IOException {
        json.writeFieldName(name);
        json.writeArray(texts.toArray(String[]::new), 0, texts.size());
    }
}
