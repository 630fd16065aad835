package org.hlscosim.cosim.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import org.hlscosim.golden.vectors.VectorWriter;
import org.hlscosim.model.CallFacts;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.Kernel;
import org.hlscosim.model.config.ConfigKey;
import org.hlscosim.model.port.Port;

/** What {@code describe} says, as text and as JSON from the same rows. */
public final class KernelDescription {
    private KernelDescription() {}

    public static String listText(List<Kernel> kernels) {
        return TextTable.of(summaries(kernels));
    }

    public static void listJson(List<Kernel> kernels, OutputStream out) throws IOException {
        try (JsonGenerator json = JsonReport.generator(out)) {
            json.writeStartObject();
            JsonReport.writeRows(json, "kernels", List.of("name", "summary"), summaries(kernels));
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    public static String text(ConfiguredKernel kernel) {
        return kernel.name() + ": " + kernel.kernel().summary() + "\n\nConfiguration (-D KEY=VALUE)\n"
                + TextTable.of(keys(kernel)) + "\nPorts (--arg NAME=VALUE pins an argument)\n"
                + TextTable.of(ports(kernel))
                + kernel.design().facts().map(KernelDescription::hint).orElse("");
    }

    private static String hint(CallFacts facts) {
        return "\nFor facts about one call, add --arg " + String.join("=VALUE --arg ", facts.arguments()) + "=VALUE\n";
    }

    public static String text(CallFacts.Table facts) {
        List<List<String>> rows = new ArrayList<>(List.of(facts.columns()));
        facts.rows().forEach(row -> rows.add(row.stream().map(Object::toString).toList()));
        return facts.title() + "\n" + TextTable.of(rows);
    }

    public static void json(CallFacts.Table facts, OutputStream out) throws IOException {
        try (JsonGenerator json = JsonReport.generator(out)) {
            json.writeStartObject();
            json.writeStringField("title", facts.title());
            json.writeArrayFieldStart("rows");
            for (List<Long> row : facts.rows()) {
                json.writeStartObject();
                for (int i = 0; i < row.size(); i++) {
                    json.writeNumberField(facts.columns().get(i), row.get(i));
                }
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    public static void json(ConfiguredKernel kernel, OutputStream out) throws IOException {
        try (JsonGenerator json = JsonReport.generator(out)) {
            json.writeStartObject();
            json.writeStringField("name", kernel.name());
            json.writeStringField("summary", kernel.kernel().summary());
            json.writeFieldName("config");
            VectorWriter.writeConfig(json, kernel.config());
            JsonReport.writeRows(json, "keys", List.of("name", "value", "range", "meaning"), keys(kernel));
            JsonReport.writeRows(json, "ports", List.of("name", "sort", "type", "meaning"), ports(kernel));
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    private static List<List<String>> summaries(List<Kernel> kernels) {
        return kernels.stream()
                .map(kernel -> List.of(kernel.name(), kernel.summary()))
                .toList();
    }

    private static List<List<String>> keys(ConfiguredKernel kernel) {
        List<List<String>> rows = new ArrayList<>();
        for (ConfigKey<?> key : kernel.kernel().keys()) {
            rows.add(List.of(key.name(), String.valueOf(kernel.config().get(key)), key.range(), key.meaning()));
        }
        return rows;
    }

    private static List<List<String>> ports(ConfiguredKernel kernel) {
        return kernel.signature().ports().stream().map(KernelDescription::row).toList();
    }

    private static List<String> row(Port port) {
        if (port instanceof Port.Argument argument) {
            return List.of(port.name(), "argument", argument.type().range(), port.meaning());
        }
        if (port instanceof Port.Result result) {
            return List.of(port.name(), "result", result.type().range(), port.meaning());
        }
        return List.of(
                port.name(),
                port instanceof Port.Memory ? "memory" : "stream",
                port.wordBits() + "-bit words",
                port.meaning());
    }
}
