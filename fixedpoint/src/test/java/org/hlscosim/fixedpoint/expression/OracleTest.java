package org.hlscosim.fixedpoint.expression;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every recorded answer of AMD's headers, quirks as their {@code follow} column says. */
class OracleTest {
    private static final Path FOLDER = Path.of(System.getProperty("hlscosim.oracle"), "ap-types");

    static List<Path> tables() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.filter(file -> file.getFileName().toString().contains(".tsv"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("tables")
    void reproducesTypeAndBits(Path table) throws IOException {
        List<String> rows;
        try (InputStream file = Files.newInputStream(table);
                InputStream text = table.toString().endsWith(".gz") ? new GZIPInputStream(file) : file) {
            rows = new String(text.readAllBytes(), UTF_8).lines().skip(1).toList();
        }
        assertThat(rows).isNotEmpty();
        assertThat(disagreements(rows).stream().limit(20)).isEmpty();
    }

    @Test
    void noticesAWrongTypeOrBit() {
        List<String> rows = List.of("ap_int<8>(3)\tap_int<8>\t0x02", "ap_int<8>(3)\tap_uint<8>\t0x03");
        assertThat(disagreements(rows)).hasSize(2);
    }

    private static List<String> disagreements(List<String> rows) {
        List<String> wrong = new ArrayList<>();
        for (String row : rows) {
            String[] cells = row.split("\t", -1);
            String actual = answer(cells[0]);
            String expected = switch (cells.length > 3 ? cells[6] : "headers") {
                case "headers" -> cells[1] + " " + cells[2];
                case "exact" -> cells[1] + " " + cells[3];
                default -> "error";
            };
            if (!actual.equals(expected)) {
                wrong.add(cells[0] + " gave " + actual + ", not " + expected);
            }
        }
        return wrong;
    }

    private static String answer(String expression) {
        try {
            Evaluation evaluation = Evaluation.of(expression);
            return evaluation.type() + " " + evaluation.bits();
        } catch (ExpressionException refused) {
            return "error";
        }
    }
}
