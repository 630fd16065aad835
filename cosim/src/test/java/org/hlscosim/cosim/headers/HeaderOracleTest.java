package org.hlscosim.cosim.headers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The headers give the type and the bits that were recorded from AMD's. */
class HeaderOracleTest {
    /** How many type signatures to take from each file and each class of quirk, with all their rows; or "all". */
    private static final String SAMPLE = System.getProperty("hlscosim.headers.sample", "12");

    private static final int SIGNATURES_PER_PROGRAM = 500;

    @TempDir
    private Path folder;

    private record Row(String group, String text, CppExpression expression, String expected) {
        Row(String group, String text, String expected) {
            this(group, text, CppExpression.of(text), expected);
        }
    }

    @Test
    void gccReproducesTheOracle() throws IOException {
        assertReproduces("g++ -std=c++14 -fsanitize=undefined -fno-sanitize-recover=all", 1);
    }

    @Test
    @Tag("external")
    void clangReproducesTheOracle() throws IOException {
        assertReproduces("clang++ -std=c++17", 2);
    }

    @Test
    void aWrongTypeOrWrongBitsAreReported() throws IOException {
        String text = "bits<ap_int<4>>(0xf) + 1";
        List<Row> rows = Stream.of("ap_int<33>\t0x000000000", "ap_int<33>\t0x000000001", "ap_uint<33>\t0x000000000")
                .map(expected -> new Row("planted", text, expected))
                .toList();
        assertThat(mismatches(new Toolchain(folder, "g++"), rows)).hasSize(2);
    }

    private void assertReproduces(String compiler, long seed) throws IOException {
        List<Row> rows = readOracle();
        List<String> codes = sampleCodes(rows, new Random(seed));
        assertThat(codes).hasSizeGreaterThan(25);
        List<String> mismatches = new ArrayList<>();
        for (int from = 0; from < codes.size(); from += SIGNATURES_PER_PROGRAM) {
            Set<String> batch = Set.copyOf(codes.subList(from, Math.min(from + SIGNATURES_PER_PROGRAM, codes.size())));
            List<Row> batchRows = rows.stream()
                    .filter(row -> batch.contains(row.expression().code()))
                    .toList();
            mismatches.addAll(mismatches(new Toolchain(folder, compiler), batchRows));
        }
        assertThat(mismatches).isEmpty();
    }

    private static List<String> mismatches(Toolchain toolchain, List<Row> rows) throws IOException {
        List<String> codes = distinctCodes(rows);
        Path program = toolchain.build(toolchain.write(CppExpression.driverSource(codes)));
        String requests =
                rows.stream().map(row -> row.expression().request(codes) + "\n").collect(joining());
        Toolchain.Result result = toolchain.run(program, requests);
        assertThat(result.exitCode()).as(result.output()).isZero();
        List<String> answers = result.output().lines().toList();
        assertThat(answers).hasSameSizeAs(rows);
        List<String> mismatches = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (!answers.get(i).equals(row.expected())) {
                mismatches.add("%s: expected %s, got %s%n".formatted(row.text(), row.expected(), answers.get(i)));
            }
        }
        return mismatches;
    }

    private static List<String> distinctCodes(List<Row> rows) {
        return rows.stream().map(row -> row.expression().code()).distinct().toList();
    }

    private static List<String> sampleCodes(List<Row> rows, Random random) {
        int limit = SAMPLE.equals("all") ? Integer.MAX_VALUE : Integer.parseInt(SAMPLE);
        Map<String, List<Row>> groups = rows.stream().collect(groupingBy(Row::group, TreeMap::new, toList()));
        Set<String> sample = new LinkedHashSet<>();
        for (List<Row> group : groups.values()) {
            List<String> codes = new ArrayList<>(distinctCodes(group));
            Collections.shuffle(codes, random);
            sample.addAll(codes.subList(0, Math.min(limit, codes.size())));
        }
        return List.copyOf(sample);
    }

    private static List<Row> readOracle() throws IOException {
        List<Row> rows = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("hlscosim.oracle"), "ap-types"))) {
            for (Path file : files.filter(each -> each.toString().contains(".tsv"))
                    .sorted()
                    .toList()) {
                String name = file.getFileName().toString();
                try (InputStream plain = Files.newInputStream(file);
                        InputStream in = name.endsWith(".gz") ? new GZIPInputStream(plain) : plain) {
                    new String(in.readAllBytes(), UTF_8).lines().skip(1).forEach(line -> rows.add(parse(name, line)));
                }
            }
        }
        return rows;
    }

    private static Row parse(String file, String line) {
        String[] cells = line.split("\t", -1);
        if (!file.equals("quirks.tsv")) {
            return new Row(file, cells[0], cells[1] + "\t" + cells[2]);
        }
        String expected = switch (cells[6]) {
            case "headers" -> cells[1] + "\t" + cells[2];
            case "exact" -> cells[1] + "\t" + cells[3];
            default -> "error";
        };
        return new Row(cells[4], cells[0], expected);
    }
}
