package org.hlscosim.cosim.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.hlscosim.model.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectFileTest {
    private static final String CLEAN = """
            version: 1
            sources: [src/fir.cpp]
            top: fir
            macros: {TAPS: 010}
            reference: plain.cpp
            tolerance: 0.5
            ports:
              x: {depth: n, range: -1..1}
              out.keep: {ignore: true}
            """;

    @TempDir
    private Path folder;

    private Project read(byte[] bytes) throws IOException {
        return Project.read(List.of(Files.write(folder.resolve("hlscosim.yaml"), bytes)));
    }

    private Project read(String text) throws IOException {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void pathsStartFromTheFileAndValuesStayAsWritten() throws IOException {
        Project project = read(CLEAN);
        assertThat(project.sources().get(0).file()).isEqualTo(folder.resolve("src/fir.cpp"));
        assertThat(project.macros()).isEqualTo(Map.of("TAPS", "010"));
        assertThat(project.expectation())
                .isEqualTo(new Expectation(List.of(folder.resolve("plain.cpp")), "", 0.5, Map.of(), null));
        assertThat(project.ports())
                .isEqualTo(new PortSettings(
                        Map.of("x", "n"), Map.of(), Map.of("x", "-1..1"), Map.of(), List.of("out.keep")));
    }

    @Test
    void aFlagAndItsFolderMayBeTwoItems() throws IOException {
        assertThat(read(CLEAN + "cflags: [-I, inc]").flags())
                .containsExactly("-I", folder.resolve("inc").toString());
    }

    @Test
    void endlessNestingIsRefused() {
        assertThatThrownBy(() -> read("top: " + "[".repeat(20_000))).isInstanceOf(BadInputException.class);
    }

    @Test
    void filesAsPeopleSaveThemReadAlike() throws IOException {
        Project clean = read(CLEAN);
        assertThat(read("\uFEFF# title\r\n\r\n" + CLEAN.replace("\n", "\r\n"))).isEqualTo(clean);
        assertThat(read(CLEAN.getBytes(StandardCharsets.UTF_16))).isEqualTo(clean);
        assertThat(read(CLEAN.replace("top:", "Top:").replace("src/", "src\\").replace("-1..1", "[-1, 1]")))
                .isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            version: 1     | version: 2     | hlscosim.yaml:1: unknown version "2"
            tolerance:     | tolerence:     | hlscosim.yaml:6: unknown key "tolerence"; did you mean tolerance?
            depth:         | dept:          | hlscosim.yaml:8: unknown key "dept"
            0.5            | 0,5            | hlscosim.yaml:6: tolerance must be a number
            version: 1     | top: other     | hlscosim.yaml:3: "top" is given twice
            top: fir       | top: [a, b]    | hlscosim.yaml:3: expected one value
            [src/fir.cpp]  | [src/fir.cpp   | not valid YAML
            TAPS: 010      | DEBUG:         | hlscosim.yaml:4: "DEBUG" has no value
            [src/fir.cpp]  | []             | "sources" must list
            """)
    void aMistakeIsNamedByLine(String good, String bad, String message) {
        assertThatThrownBy(() -> read(CLEAN.replace(good, bad)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
