package org.hlscosim.cosim.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.github.mustachejava.DefaultMustacheFactory;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Map;
import java.util.Objects;

/**
 * A page made of two resources beside {@code owner}: the Mustache template {@code NAME.html} for its body, and the
 * script {@code NAME.js}, which draws with the globals {@code data} and {@code chart(elementId, echartsOption)}.
 */
public record HtmlPage(Class<?> owner, String name) {
    private static final String CHARTS = "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";

    /** Writes the one JSON value that the script sees as {@code data}. */
    @FunctionalInterface
    public interface Data {
        void writeTo(JsonGenerator json) throws IOException;
    }

    /** Writes the page. Text in {@code values} and in {@code data} stays text. */
    public void write(String title, Map<String, ?> values, Data data, OutputStream out) throws IOException {
        StringWriter json = new StringWriter();
        try (JsonGenerator generator = new JsonFactory().createGenerator(json)) {
            data.writeTo(generator);
        }
        Map<String, String> parts = Map.of(
                "title", title,
                "body", render(resource(owner, name + ".html"), values),
                // Inside a script element, even a string can end it.
                "data", json.toString().replace("<", "\\u003c"),
                "charts", resource(HtmlPage.class, CHARTS),
                "script", resource(owner, name + ".js"));
        out.write(render(resource(HtmlPage.class, "page.html"), parts).getBytes(UTF_8));
    }

    private static String render(String template, Map<String, ?> values) {
        StringWriter text = new StringWriter();
        new DefaultMustacheFactory().compile(new StringReader(template), "page").execute(text, values);
        return text.toString();
    }

    private static String resource(Class<?> owner, String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
