package org.hlscosim.cosim.profile;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.hlscosim.cosim.profile.Profile.Quirk;
import org.hlscosim.cosim.report.JsonReport;
import org.hlscosim.fixedpoint.FixedFormat;
import org.jspecify.annotations.Nullable;

/**
 * A profile for people and for scripts.
 *
 * @param ran what gave the values, as in {@code 1000 cases (seed 1)}
 * @param failure what cut the run short, or empty
 * @param facts what was built, by label
 */
public record ProfileReport(String name, String ran, String failure, Map<String, String> facts, Profile profile) {
    private static final int SHOWN_DIGITS = 7;
    private static final int SHOWN_COLUMNS = 100;

    public String text() {
        StringBuilder text = new StringBuilder();
        if (!failure.isEmpty()) {
            text.append("FAIL " + name + "  " + failure + "\n\n");
        }
        profile.rows().forEach(row -> text.append(describe(row)));
        for (Quirk quirk : profile.quirks()) {
            text.append(heading("QUIRK", quirk.line()));
            text.append(String.format(
                    Locale.ROOT,
                    "    %s, in %,d uses: with AMD's headers, %s\n",
                    quirk.name(),
                    quirk.count(),
                    quirk.name().underAmd()));
        }
        text.append(String.format(
                Locale.ROOT,
                "\nPROFILE %s  %s: of %d rows, %d wrapped and %d saturated\n",
                name,
                ran,
                profile.rows().size(),
                profile.rows().stream()
                        .filter(row -> row.stores().wrapped() > 0)
                        .count(),
                profile.rows().stream()
                        .filter(row -> row.stores().saturated() > 0)
                        .count()));
        for (FixedFormat type : wrappedTypes()) {
            profile.replacement(type)
                    .ifPresent(wider -> text.append(fact("widen", type + " to " + wider + " for all its lines")));
        }
        facts.forEach((label, value) -> text.append(fact(label, value)));
        return text.toString();
    }

    private List<FixedFormat> wrappedTypes() {
        return profile.rows().stream()
                .filter(row -> row.stores().wrapped() > 0 && row.kind() == Event.STORE)
                .map(Row::type)
                .distinct()
                .toList();
    }

    private static String fact(String label, String value) {
        return String.format(Locale.ROOT, "  %-10s %s\n", label + ":", value);
    }

    private static String heading(String mark, SourceLine line) {
        String code = line.text();
        return mark + " " + line.place() + "  "
                + (code.length() > SHOWN_COLUMNS ? code.substring(0, SHOWN_COLUMNS) + "..." : code) + "\n";
    }

    private String describe(Row row) {
        Stores stores = row.stores();
        List<String> needs = new ArrayList<>();
        if (row.hidesRange() && row.needed().isPresent()) {
            needs.add("would span " + range(row.demand()) + " without overflows");
        }
        needs.add(need(row));
        profile.suggestion(row).ifPresent(type -> needs.add("suggest " + type));
        return heading(stores.wrapped() > 0 ? "WRAP " : stores.saturated() > 0 ? "SAT  " : "ok   ", row.line())
                + String.format(
                        Locale.ROOT,
                        "    %s%s  %s  stored %,d, wrapped %,d, saturated %,d, rounded %,d\n    %s\n",
                        row.kind() == Event.SHIFT || row.kind() == Event.SLICE ? row.kind() + " of " : "",
                        row.type(),
                        range(stores.seen()),
                        stores.count(),
                        stores.wrapped(),
                        stores.saturated(),
                        stores.rounded(),
                        String.join("; ", needs));
    }

    private static String need(Row row) {
        if (row.demand().low() == 0 && row.demand().high() == 0) {
            return "stores only zero";
        }
        return row.needed()
                .map(FixedFormat::integerBits)
                .map(bits -> "needs " + bits + (bits == 1 ? " integer bit" : " integer bits"))
                .orElse("grows beyond any width");
    }

    private static String range(Extent values) {
        return "[" + number(values.low()) + ", " + number(values.high()) + "]";
    }

    /** Cut toward zero, so that a value just under a limit does not show as the limit. */
    private static String number(double value) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        if (value == Math.rint(value) && Math.abs(value) < 0x1p53) {
            return Long.toString((long) value);
        }
        return BigDecimal.valueOf(value)
                .round(new MathContext(SHOWN_DIGITS, RoundingMode.DOWN))
                .stripTrailingZeros()
                .toString();
    }

    public void writeJson(OutputStream out) throws IOException {
        try (JsonGenerator json = JsonReport.generator(out)) {
            json.writeStartObject();
            json.writeStringField("kernel", name);
            json.writeStringField("ran", ran);
            json.writeStringField("failure", failure.isEmpty() ? null : failure);
            for (Map.Entry<String, String> fact : facts.entrySet()) {
                json.writeStringField(fact.getKey(), fact.getValue());
            }
            json.writeArrayFieldStart("lines");
            for (Row row : profile.rows()) {
                write(json, row);
            }
            json.writeEndArray();
            json.writeArrayFieldStart("quirks");
            for (Quirk quirk : profile.quirks()) {
                start(json, quirk.line());
                json.writeStringField("quirk", quirk.name().toString());
                json.writeNumberField("count", quirk.count());
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeObjectFieldStart("widen");
            for (FixedFormat type : wrappedTypes()) {
                json.writeStringField(type.toString(), orNull(profile.replacement(type)));
            }
            json.writeEndObject();
            json.writeEndObject();
            json.writeRaw('\n');
        }
    }

    private void write(JsonGenerator json, Row row) throws IOException {
        Stores stores = row.stores();
        start(json, row.line());
        json.writeStringField("kind", row.kind().toString());
        json.writeStringField("type", row.type().toString());
        json.writeNumberField("min", stores.seen().low());
        json.writeNumberField("max", stores.seen().high());
        Extent whole = row.hidesRange() ? row.demand() : stores.seen();
        json.writeNumberField("unwrapped_min", whole.low());
        json.writeNumberField("unwrapped_max", whole.high());
        json.writeNumberField("stored", stores.count());
        json.writeNumberField("wrapped", stores.wrapped());
        json.writeNumberField("saturated", stores.saturated());
        json.writeNumberField("rounded", stores.rounded());
        json.writeObjectField(
                "integer_bits_needed",
                row.needed().map(FixedFormat::integerBits).orElse(null));
        json.writeStringField("suggested_type", orNull(profile.suggestion(row)));
        json.writeEndObject();
    }

    private static @Nullable String orNull(Optional<FixedFormat> type) {
        return type.map(FixedFormat::toString).orElse(null);
    }

    private static void start(JsonGenerator json, SourceLine line) throws IOException {
        json.writeStartObject();
        json.writeStringField("file", line.file());
        json.writeNumberField("line", line.number());
        json.writeStringField("text", line.text());
    }
}
