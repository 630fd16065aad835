package org.hlscosim.golden.vectors;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hlscosim.axi.BusTraffic;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Outcome;
import org.jspecify.annotations.Nullable;

/** Streams a vector file, one case a line. Until {@link #finish}, what it has written is no valid file. */
public final class VectorWriter {
    private static final int DEPTH_OF_CASES = 2;

    // The JDK's own printing of doubles differs between releases.
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    private final JsonGenerator json;
    private final Signature signature;

    /** Writes the header. {@code source} is free text on where the vectors come from. */
    public VectorWriter(OutputStream out, String kernel, Config config, Signature signature, String source)
            throws IOException {
        this.signature = signature;
        json = JSON.createGenerator(out).setPrettyPrinter(new CaseToALine());
        json.writeStartObject();
        json.writeStringField("format", VectorHeader.FORMAT);
        json.writeNumberField("version", VectorHeader.VERSION);
        json.writeStringField("kernel", kernel);
        json.writeStringField("source", source);
        json.writeFieldName("config");
        writeConfig(json, config);
        json.writeArrayFieldStart("cases");
    }

    /** Writes a configuration as an object, as vector files and reports spell it. */
    public static void writeConfig(JsonGenerator json, Config config) throws IOException {
        json.writeStartObject();
        for (Map.Entry<String, Object> setting : config.values().entrySet()) {
            Object value = setting.getValue();
            json.writePOJOField(
                    setting.getKey(), value instanceof Number || value instanceof Boolean ? value : value.toString());
        }
        json.writeEndObject();
    }

    /** Writes a case's arguments as an object, as vector files and reports spell them. */
    public static void writeArguments(JsonGenerator json, Case vector) throws IOException {
        json.writeStartObject();
        for (int i = 0; i < vector.arguments().values().size(); i++) {
            json.writeFieldName(vector.arguments().ports().get(i).name());
            Value value = vector.arguments().values().get(i);
            if (value instanceof Value.Whole whole) {
                if (whole.number().bitLength() < Long.SIZE) {
                    json.writeNumber(whole.number().longValue());
                } else {
                    json.writeNumber(whole.number());
                }
            } else if (value instanceof Value.Flag flag) {
                json.writeBoolean(flag.set());
            } else if (value instanceof Value.Real real) {
                json.writeNumber(real.number());
            } else {
                json.writeString(value instanceof Value.Name name ? name.text() : value.toString());
            }
        }
        json.writeEndObject();
    }

    /** Writes a case whose recorded outcome is a completed or a refused call. */
    public void write(Case vector) throws IOException {
        Outcome outcome = Objects.requireNonNull(vector.recorded(), "a vector needs an outcome");
        Outcome.Completed completed = outcome instanceof Outcome.Refused ? null : (Outcome.Completed) outcome;
        json.writeStartObject();
        json.writeStringField("name", vector.name());
        if (vector.continues()) {
            json.writeBooleanField("continues", true);
        }
        json.writeFieldName("args");
        writeArguments(json, vector);
        writeImages("memory", signature.memories(), vector.memories(), completed == null ? null : completed.memories());
        writeImages("streams", signature.streams(), vector.streams(), completed == null ? null : completed.streams());
        if (completed == null) {
            json.writeStringField("fault", ((Outcome.Refused) outcome).kind().toString());
        } else {
            writeResults(completed);
            writeTraffic(completed.bus());
        }
        json.writeEndObject();
    }

    /** Ends the file and flushes it. The stream stays open. */
    public void finish() throws IOException {
        json.writeEndArray();
        json.writeEndObject();
        json.writeRaw('\n');
        json.flush();
    }

    private void writeImages(
            String key, List<? extends Port> ports, List<MemoryImage> before, @Nullable List<MemoryImage> after)
            throws IOException {
        if (ports.isEmpty()) {
            return;
        }
        json.writeObjectFieldStart(key);
        for (int i = 0; i < ports.size(); i++) {
            json.writeObjectFieldStart(ports.get(i).name());
            json.writeNumberField("word_bits", before.get(i).wordBits());
            json.writeFieldName("before");
            HexWords.write(json, before.get(i));
            if (after != null) {
                json.writeFieldName("after");
                HexWords.write(json, after.get(i));
            }
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    private void writeResults(Outcome.Completed completed) throws IOException {
        if (signature.results().isEmpty()) {
            return;
        }
        json.writeObjectFieldStart("results");
        for (int i = 0; i < signature.results().size(); i++) {
            Port.Result port = signature.results().get(i);
            json.writeStringField(
                    port.name(),
                    port.type().storage().fromBits(completed.results().get(i)).toHex());
        }
        json.writeEndObject();
    }

    private void writeTraffic(Map<String, BusTraffic> bus) throws IOException {
        if (bus.isEmpty()) {
            return;
        }
        json.writeObjectFieldStart("bus");
        for (Port.Memory port : signature.memories()) {
            BusTraffic traffic = bus.get(port.name());
            if (traffic != null) {
                json.writeObjectFieldStart(port.name());
                json.writeNumberField("read_words", traffic.readWords());
                json.writeNumberField("write_words", traffic.writeWords());
                json.writeEndObject();
            }
        }
        json.writeEndObject();
    }

    private static final class CaseToALine extends MinimalPrettyPrinter {
        @Override
        public void beforeArrayValues(JsonGenerator json) throws IOException {
            breakLineAmongCases(json);
        }

        @Override
        public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
            json.writeRaw(',');
            breakLineAmongCases(json);
        }

        @Override
        public void writeEndArray(JsonGenerator json, int values) throws IOException {
            breakLineAmongCases(json);
            json.writeRaw(']');
        }

        private static void breakLineAmongCases(JsonGenerator json) throws IOException {
            if (json.getOutputContext().getNestingDepth() == DEPTH_OF_CASES) {
                json.writeRaw('\n');
            }
        }
    }
}
