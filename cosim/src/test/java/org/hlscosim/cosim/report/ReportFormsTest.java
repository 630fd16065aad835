package org.hlscosim.cosim.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.hlscosim.cosim.cli.Cli;
import org.hlscosim.cosim.html.Chromium;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class ReportFormsTest {
    private static final String MARKUP = "</script><img src=x>&";

    @TempDir
    private Path folder;

    /** Recorded vectors with one wrong result, in a case whose name is markup. */
    private Path wrongVectors() throws IOException {
        String text = Files.readString(Path.of(System.getProperty("hlscosim.oracle"), "vmac", "pf2-d7-addr6.json"));
        return Files.writeString(
                folder.resolve("v.json"),
                text.replaceFirst("scalar-small", MARKUP + "\\\\u0001")
                        .replaceFirst("(\"after\":\\[\"0x\\w{7})\\w", "$10"));
    }

    private Element junitOf(int status, Object... command) throws Exception {
        Path file = folder.resolve("junit.xml");
        Cli.run(List.of(command), "--junit", file).expect(status);
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(file.toFile())
                .getDocumentElement();
    }

    @Test
    void junitTellsAPassFromAFailureAndFromBadInput() throws Exception {
        Element passed = junitOf(0, "replay", Cli.oracleFiles("vmac").get(0));
        assertThat(passed.getAttribute("tests") + passed.getAttribute("failures") + passed.getAttribute("errors"))
                .isEqualTo("100");
        Element failed = junitOf(1, "replay", wrongVectors());
        assertThat(failed.getAttribute("failures")).isEqualTo("1");
        assertThat(failed.getElementsByTagName("failure").item(0).getTextContent())
                .contains(MARKUP, "again:");
        assertThat(junitOf(2, "verify", "vmca")
                        .getElementsByTagName("error")
                        .item(0)
                        .getTextContent())
                .contains("unknown kernel");
    }

    @Test
    @Tag("external")
    void thePageDrawsBothChartsAndKeepsTextAsText() throws IOException, InterruptedException {
        Path page = folder.resolve("report.html");
        Cli.run("replay", wrongVectors(), "--html", page).expect(1);
        assertThat(Chromium.render(page))
                .contains("<span class=\"fail\">", "Where the errors lie", "Sizes of the errors", "Y[0][0].re")
                .contains("&lt;/script&gt;&lt;img src=x&gt;&amp;")
                .doesNotContain("<img");
    }
}
