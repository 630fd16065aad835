package org.hlscosim.cosim;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hlscosim.cosim.cli.Cli;
import org.hlscosim.cosim.project.FlagWords;
import org.hlscosim.cosim.project.Project;
import org.hlscosim.cosim.timing.Measurements;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.fixedpoint.expression.Evaluation;
import org.hlscosim.fixedpoint.expression.ExpressionException;
import org.hlscosim.golden.data.NumberFile;
import org.hlscosim.golden.sweep.Grid;
import org.hlscosim.golden.typed.Extent;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.stimulus.Dice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever a parser is given, it gives a value or its own kind of error. {@code -Dfuzz.scale=100} looks harder. */
class ParserFuzzTest {
    private static final int SCALE = Integer.getInteger("fuzz.scale", 1);

    @TempDir
    private Path folder;

    @FunctionalInterface
    private interface Parser {
        void read(String text) throws IOException;
    }

    private static void fuzz(int rounds, Class<?> refusal, Parser parser, String... samples) throws IOException {
        for (String sample : samples) {
            parser.read(sample);
        }
        Mutator mutator = new Mutator(SCALE, List.of(samples));
        int refused = 0;
        for (int round = 0; round < rounds * SCALE; round++) {
            String text = mutator.next();
            try {
                parser.read(text);
            } catch (RuntimeException | StackOverflowError | AssertionError failure) {
                if (failure.getClass() != refusal
                        || String.valueOf(failure.getMessage()).matches("(?s)null|.*java\\.(lang|io).*")) {
                    throw new AssertionError("on " + text, failure);
                }
                refused++;
            }
        }
        assertThat(refused).as("some are read, and some refused").isBetween(1, rounds * SCALE - 1);
    }

    private Path saved(String name, String text) throws IOException {
        Files.deleteIfExists(folder.resolve(name));
        return Files.write(folder.resolve(name), text.getBytes(UTF_8));
    }

    private static String exported(String words) {
        return Cli.run("export", "-o", "-", List.of(words.split(" ", -1)))
                .expect(0)
                .out();
    }

    @Test
    void types() throws IOException {
        fuzz(
                2000,
                IllegalArgumentException.class,
                text -> {
                    FixedFormat type = FixedFormat.parse(text);
                    assertThat(FixedFormat.parse(type.toString())).isEqualTo(type);
                },
                "ap_uint<7>",
                "ap_fixed<16, -6>",
                "ap_ufixed<70,80,AP_RND_CONV,AP_WRAP,3>",
                "ap_fixed<8,3,AP_TRN,AP_WRAP_SM,1>");
    }

    @Test
    void expressions() throws IOException {
        fuzz(
                2000,
                ExpressionException.class,
                text -> {
                    Evaluation value = Evaluation.of(text);
                    if (value.type().startsWith("ap_")) {
                        assertThat(Evaluation.of("bits<" + value.type() + ">(" + value.bits() + ")"))
                                .isEqualTo(value);
                    }
                },
                "ap_fixed<8,3,AP_RND,AP_SAT>(1.26) * ap_uint<4>(3) / ap_ufixed<70,-2>(\"0.01e1\") - 7",
                "(bits<ap_int<65>>(0xfe80) >> 3) % ~ap_uint<9>(\"0x1f\") ^ -5 << 2",
                "ap_uint<16>(0xabcd).range(11,4).concat(ap_int<3>(1)).reverse()[2] != !0b1",
                "ap_fixed<40,50,AP_RND_INF,AP_WRAP_SM,2>(0x1.8p52).to_double() / 3.0 <= ap_int<8>(9).countLeadingZeros()");
    }

    @Test
    void depthFormulas() throws IOException {
        fuzz(
                1000,
                BadInputException.class,
                text -> {
                    Extent depth = new Extent(text);
                    long count = depth.draw(name -> BigInteger.TEN, new Dice(1, 0));
                    assertThat(depth.allows(count, name -> BigInteger.TEN)).isTrue();
                },
                "64",
                "1..n",
                "rows * cols/4 + 1",
                "n-1..cmd.size[2]*3");
    }

    @Test
    void sweepRanges() throws IOException {
        fuzz(
                500,
                BadInputException.class,
                text -> {
                    Grid grid = new Grid(Map.of("W", "8..9", "K", text), values -> Map.of());
                    assertThat(grid.at(0)).containsOnlyKeys("W", "K");
                    assertThat(grid.at(grid.size() - 1)).containsOnlyKeys("W", "K");
                },
                "16..48:4",
                "true,false,-3..3",
                "ap_fixed<2*W,8..12,AP_RND|AP_TRN>",
                "(W + 1) % 3 - W/2");
    }

    @Test
    void vectorFiles() throws IOException {
        String vmac = exported("vmac --cases 2 --arg n_rows=1 --arg n_cols=4");
        String gemm = exported("gemm --cases 1 --arg m=1 --arg n=2 --arg k=1");
        fuzz(
                100,
                BadInputException.class,
                text -> {
                    Cli.Result result = Cli.run("replay", saved("v.json", text));
                    assertThat(result.err()).doesNotContain("internal error", "out of memory");
                    if (result.status() == 2 && !result.out().contains("UNCHECKED")) {
                        assertThat(result.err()).contains("v.json");
                        throw new BadInputException(result.err());
                    }
                },
                vmac,
                gemm);
    }

    @Test
    void projectFiles() throws IOException {
        fuzz(500, BadInputException.class, text -> Project.read(List.of(saved("p.yaml", text))), """
                version: 1
                sources: [fir.cpp, "my fir.h"]
                include: inc
                macros: {TAPS: 16}
                cflags:
                  - -DX='a b' -I lib
                golden: Fir.java
                tolerance: 0.5
                calls: 3
                bind: {x: mem}
                ports:
                  x: {depth: n, range: [-1, 1], input: x.csv}
                  out.keep:
                    ignore: true
                """);
    }

    @Test
    void vitisConfigs() throws IOException {
        saved("fir.cpp", "");
        saved("box.json", "{\"c_files\": [{\"c_file\": \"fir.cpp\", \"cflag\": \"-I.\"}]}");
        fuzz(500, BadInputException.class, text -> Project.read(List.of(saved("p.cfg", text))), """
                part=xc7z020
                [hls]
                syn.top=fir # the top
                syn.file=fir.cpp
                syn.file_cflags=fir.cpp,"-I inc -DW=8"
                syn.blackbox.file=box.json
                syn.directive.interface=fir mode=m_axi depth=8 x
                tb.file="fir.cpp"
                csim.argv='a b' c
                """);
    }

    /** This quoting serves both {@code again:} lines and Slurm scripts. */
    @Test
    void aShellGetsEveryWordBackAsText() throws IOException, InterruptedException {
        Mutator mutator =
                new Mutator(SCALE, List.of("it's $(echo a) `echo b` \"$HOME\" ~ * {a,b} !x; #c\n\\", "-DW=8"));
        List<String> words = Stream.generate(mutator::next)
                .filter(word -> !word.contains("\0"))
                .limit(300)
                .map(word -> new String(word.getBytes(UTF_8), UTF_8))
                .toList();
        saved("words.sh", "printf '%s\\0' " + FlagWords.join(words));
        assertThat(Shell.run(folder, "sh words.sh").expect(0).out()).isEqualTo(String.join("\0", words) + "\0");
    }

    @Test
    void dataFiles() throws IOException {
        fuzz(
                300,
                BadInputException.class,
                text -> assertThat(NumberFile.read(saved("d.csv", text)).values())
                        .isNotEmpty()
                        .doesNotContain(Double.NaN, Double.POSITIVE_INFINITY),
                "a,b\n0.5,-1e-3\n2,\"3\"\n",
                "1,5;2\n-3;4,25\n",
                "# title\n(1+2j) 3-4i\n5 6\n");
    }

    @Test
    void measurements() throws IOException {
        fuzz(
                300,
                BadInputException.class,
                text -> Measurements.read(saved(text.startsWith("{") ? "m.json" : "m.csv", text), "vmac"),
                "n_rows,cycles\n4,347\n6.0,7.25e+02\n",
                """
            {"format": "hlscosim-rtl-timing", "version": 1, "kernel": "vmac", "config": {"MEM_BW": 32},
             "measurements": [{"n_rows": 4, "cycles": 347}]}""");
    }
}
