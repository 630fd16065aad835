package org.hlscosim.cosim.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.cosim.html.HtmlPage;
import org.hlscosim.golden.check.Finding;
import org.hlscosim.golden.check.Mismatch;
import org.hlscosim.golden.check.WrongValue;
import org.hlscosim.golden.typed.TypedOutput;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.run.Case;

/** A report as one offline page: the verdict and, for each finding, where its errors lie, their sizes and its case. */
public final class HtmlReport {
    private static final int INPUTS_LISTED = 48;

    private HtmlReport() {}

    public static void write(Report report, OutputStream out) throws IOException {
        List<Finding> findings = new ArrayList<>();
        List<Map<String, Object>> sections = new ArrayList<>();
        List<String> texts = new ArrayList<>();
        for (RunReport run : report.runs()) {
            texts.add(TextReport.of(run));
            for (int i = 0; i < run.again().size(); i++) {
                sections.add(section(
                        findings.size(),
                        run,
                        run.result().findings().get(i),
                        run.again().get(i)));
                findings.add(run.result().findings().get(i));
            }
        }
        String kernels = String.join(
                ", ",
                report.runs().stream()
                        .map(run -> run.kernel().name())
                        .distinct()
                        .toList());
        Map<String, Object> values = Map.of(
                "verdict",
                report.verdict().toString(),
                "kernels",
                kernels,
                "cases",
                report.cases(),
                "error",
                report.error(),
                "findings",
                sections,
                "texts",
                texts);
        new HtmlPage(HtmlReport.class, "report")
                .write(
                        "hlscosim " + kernels + ": " + report.verdict(),
                        values,
                        json -> writeValues(json, findings),
                        out);
    }

    private static Map<String, Object> section(int id, RunReport run, Finding finding, String again) {
        List<Mismatch> mismatches = finding.difference().mismatches();
        return Map.ofEntries(
                Map.entry("id", id),
                Map.entry("number", finding.caseNumber()),
                Map.entry("cause", finding.difference().cause().toString()),
                Map.entry("explanation", finding.difference().explanation()),
                Map.entry("charted", !finding.wrongValues().isEmpty()),
                Map.entry("shrunkTo", finding.shrunkTo()),
                Map.entry("earlier", ShownInputs.earlierCalls(run.kernel().design(), finding)),
                Map.entry("arguments", finding.failedCase().arguments().toString()),
                Map.entry("inputs", inputs(run, finding.failedCase())),
                Map.entry("differs", !mismatches.isEmpty()),
                Map.entry("mismatches", mismatches.stream().map(HtmlReport::row).toList()),
                Map.entry("again", again));
    }

    private static Map<String, String> row(Mismatch wrong) {
        return Map.of("place", wrong.place(), "expected", wrong.expected(), "actual", wrong.actual());
    }

    /** The first words of the case's memories and streams that are not zero. */
    private static List<Map<String, String>> inputs(RunReport run, Case call) {
        List<Map<String, String>> rows = new ArrayList<>();
        for (TypedOutput port : TypedOutput.allOf(run.kernel().signature())) {
            MemoryImage image = port.before(call);
            boolean typed =
                    run.kernel().signature().layouts().containsKey(port.port().name());
            for (int word = 0;
                    !(port.port() instanceof Port.Result) && word < image.words() && rows.size() < INPUTS_LISTED;
                    word++) {
                Value.Bits bits = new Value.Bits(image.word(word));
                if (bits.pattern().signum() != 0) {
                    rows.add(Map.of(
                            "name",
                            port.nameOf(word),
                            "value",
                            typed ? port.type().render(bits) : bits.toString()));
                }
            }
        }
        return rows;
    }

    private static void writeValues(JsonGenerator json, List<Finding> findings) throws IOException {
        json.writeStartArray();
        for (Finding finding : findings) {
            json.writeStartArray();
            for (WrongValue value : finding.wrongValues()) {
                json.writeStartObject();
                json.writeStringField("port", value.port());
                json.writeNumberField("word", value.word());
                json.writeNumberField("words", value.portWords());
                json.writeStringField(
                        "label", value.element() + " expected " + value.expected() + ", got " + value.actual());
                if (Double.isFinite(value.errorLsbs())) {
                    json.writeNumberField("error", value.errorLsbs());
                }
                json.writeEndObject();
            }
            json.writeEndArray();
        }
        json.writeEndArray();
    }
}
