package org.hlscosim.golden.vectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.hlscosim.golden.RunningSum;
import org.hlscosim.golden.batch.CaseSource;
import org.hlscosim.golden.check.Comparison;
import org.hlscosim.golden.check.CrossCheck;
import org.hlscosim.golden.check.GoldenImplementation;
import org.hlscosim.golden.check.RecordedOutcomes;
import org.hlscosim.golden.check.Sides;
import org.hlscosim.golden.check.Verdict;
import org.hlscosim.golden.files.WholeFile;
import org.hlscosim.golden.stimulus.GeneratedCases;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VectorFileTest {
    private static final String HEAD =
            "\"format\":\"hlscosim-vectors\",\"version\":1,\"kernel\":\"running-sum\",\"config\":{}";
    private static final String CASES = """
            "cases":[
            {"name":"first","args":{"count":1,"bias":"0x0","gain":1,"mode":"up"},\
            "memory":{"log":{"word_bits":20,"before":["0xabcde","0x00007"],"after":["0xabcde","0x00001"]}},\
            "streams":{"in":{"word_bits":12,"before":["0x005"],"after":[]},"out":{"before":[],"after":["0x005"]}},\
            "results":{"return":"0x005"},"bus":{"log":{"read_words":0,"write_words":1}}},
            {"name":"second","continues":true,"args":{"count":0,"bias":"0x0","gain":1,"mode":"up"},\
            "memory":{"log":{"before":["0x0","0x0"],"after":["0x0","0x0"]}},\
            "streams":{"in":{"before":[],"after":[]},"out":{"before":[],"after":[]}},"results":{"return":"0x5"}}
            ]""";
    private static final String CLEAN = "{" + HEAD + "," + CASES + "}";

    private final ConfiguredKernel kernel = RunningSum.configured();

    @TempDir
    private Path folder;

    private Path save(String text) throws IOException {
        return Files.writeString(folder.resolve("v.json"), text);
    }

    private List<Case> read(Path file) {
        List<Case> cases = new ArrayList<>();
        try (VectorReader reader = new VectorReader(file)) {
            CaseSource source = reader.cases(kernel.signature());
            for (Supplier<List<Case>> batch = source.nextBatch(); batch != null; batch = source.nextBatch()) {
                cases.addAll(batch.get());
            }
        }
        return cases;
    }

    private Verdict replay(String text) throws IOException {
        try (VectorReader reader = new VectorReader(save(text))) {
            Sides sides = new Sides(new RecordedOutcomes(), new GoldenImplementation(kernel.design()), null);
            return new CrossCheck(
                            sides,
                            new Comparison(kernel.signature(), kernel.design().elements()),
                            1,
                            1)
                    .run(reader.cases(kernel.signature()), done -> {})
                    .verdict();
        }
    }

    @Test
    void whatIsWrittenReadsBackWholeWithOneCaseALine() throws IOException {
        Path file = folder.resolve("written.json");
        List<Case> written = new ArrayList<>();
        WholeFile.write(file, out -> {
            VectorWriter writer = new VectorWriter(out, kernel.name(), kernel.config(), kernel.signature(), "a\n\"b\"");
            GeneratedCases cases = new GeneratedCases(kernel.design(), Map.of(), 3, 600);
            GoldenVectors.produce(cases, new GoldenImplementation(kernel.design()), 2, vector -> {
                writer.write(vector);
                written.add(
                        vector.recorded() instanceof Outcome.Refused fault
                                ? vector.withRecorded(new Outcome.Refused(fault.kind(), ""))
                                : vector);
            });
            writer.finish();
        });
        assertThat(read(file)).hasSize(600).isEqualTo(written);
        assertThat(Files.readAllLines(file)).hasSize(602);
        try (VectorReader reader = new VectorReader(file)) {
            assertThat(reader.header())
                    .isEqualTo(new VectorHeader(
                            "running-sum", "a\n\"b\"", Map.of("WORD_T", "ap_int<12>", "FAST", "true")));
        }
    }

    @Test
    void layoutKeyOrderAndSpellingDoNotMatter() throws IOException {
        List<Case> clean = read(save(CLEAN));
        assertThat(read(save("\uFEFF" + CLEAN.replace("\n", "\r\n").replace(",", " ,\r\n\t"))))
                .isEqualTo(clean);
        assertThat(read(save("{" + CASES + "," + HEAD + "}"))).isEqualTo(clean);
        assertThat(read(save("{" + HEAD + "," + CASES + ",\"source\":\"late\"}")))
                .isEqualTo(clean);
        assertThat(read(save(CLEAN.replace("0xabcde", "0X0000000ABCDE").replace("0x00007", "0x7"))))
                .isEqualTo(clean);
    }

    @Test
    void continuesKeepsTheStaticsOfTheCaseBefore() throws IOException {
        assertThat(replay(CLEAN)).isEqualTo(Verdict.PASS);
        assertThat(replay(CLEAN.replace("\"continues\":true", "\"continues\":false")))
                .isEqualTo(Verdict.FAIL);
    }

    @Test
    void anArgumentOutOfRangeReachesTheGoldenAsAFault() throws IOException {
        assertThat(replay(CLEAN.replace("\"count\":0", "\"count\":18446744073709551616")))
                .isEqualTo(Verdict.FAIL);
        assertThat(replay(CLEAN.replace("\"up\"", "\"sideways\""))).isEqualTo(Verdict.FAIL);
    }

    @Test
    void aFileWithoutCasesDoesNotPass() throws IOException {
        assertThat(replay("{" + HEAD + ",\"cases\":[]}")).isEqualTo(Verdict.UNCHECKED);
    }

    @Test
    void everyTruncationIsRefused() throws IOException {
        for (int length = 0; length < CLEAN.length(); length++) {
            Path file = save(CLEAN.substring(0, length));
            assertThatThrownBy(() -> read(file))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("v.json:");
        }
        assertThatThrownBy(() -> read(save(CLEAN.substring(0, 300)))).hasMessageContaining("truncated");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version":1         | "version":2              | v.json:1: version: unknown version 2
            "config":{}         | "confg":{}               | did you mean config?
            "config":{},        | "source":"",             | "config" is missing
            "0x00007"           | "0x100007"               | v.json:2: case "first": memory.log.before[1]: "0x100007" does not fit word_bits 20
            "0x00007"           | "0x7g0"                  | expected a "0x..." word, but found "0x7g0"
            "0x00007"           | "0x"                     | expected a "0x..." word
            "0x00007"           | 7                        | expected a "0x..." word
            ,"0x00001"          | ,"0x1","0x1"             | "before" has 2 words and "after" 3
            "word_bits":20      | "word_bits":32           | expected 20, as the configuration says
            "count":1           | "count":1.5              | args.count: expected a value like 0..9, but found "1.5"
            "count":1           | "count":1,"count":2      | Duplicate field 'count'
            "count":1           | "cont":1                 | did you mean count?
            "count":1,"bias"    | "bias"                   | args.count is missing
            ,"after":["0x0","0x0"]} | }                    | case "second": memory.log.after is missing
            "bus":{"log"        | "bus":{"mem"             | unknown memory "mem"
            "read_words":0,     | "reads":0,               | unknown key "reads"
            "continues":true    | "fault":"size"           | a case with a "fault" has no "after"
            "continues":true    | "fault":"aligment"       | did you mean alignment?
            "name":"first"      | "continues":true         | no case comes before
            "return":"0x5"      | "return":"0x1000"        | does not fit 12 bits
            """)
    void refusesABrokenFileByPlaceAndRule(String good, String bad, String message) throws IOException {
        assertThat(CLEAN).contains(good);
        Path file = save(CLEAN.replace(good, bad));
        assertThatThrownBy(() -> read(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void refusesASecondFileAppendedToTheFirst() throws IOException {
        Path file = save(CLEAN + CLEAN);
        assertThatThrownBy(() -> read(file)).hasMessageContaining("expected the end of the file");
    }
}
