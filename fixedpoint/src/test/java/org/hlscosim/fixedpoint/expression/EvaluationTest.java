package org.hlscosim.fixedpoint.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvaluationTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            1 + 2 * 3 << 1 | 1;                    ap_int<32> 0x0000000f 15
            10 - 3 - 2;                            ap_int<32> 0x00000005 5
            6 & 3 == 3;                            ap_int<32> 0x00000000 0
            1 | 6 ^ 3 & 2;                         ap_int<32> 0x00000005 5
            -7 / 2;                                ap_int<32> 0xfffffffd -3
            -2147483648;                           ap_int<64> 0xffffffff80000000 -2147483648
            0xffffffff + 1;                        ap_uint<32> 0x00000000 0
            0xe+1;                                 ap_int<32> 0x0000000f 15
            1 << ap_uint<4>(3);                    ap_int<32> 0x00000008 8
            ap_fixed<8,2>(1.0 / 3);                ap_fixed<8,2> 0x15 0.328125
            ap_int< 8 >( 5 )<6;                    bool 0x1 1
            - - ap_uint<4>(3);                     ap_int<6> 0x03 3
            ap_int<8>(-1) >> ap_uint<99>(-1);      ap_int<8> 0xff -1
            ap_uint<8>(5)[0] + ap_uint<8>(5)[2];   ap_int<32> 0x00000002 2
            ~ap_uint<8>(5)[0];                     bool 0x0 0
            ap_uint<8>(15).range(3,0).and_reduce(); bool 0x1 1
            1000 / ap_uint<4>(1).range(3,0);       ap_int<32> 0x000003e8 1000
            ap_fixed<8,4>(-0.25).to_float();       float 0xbe800000 -0.25
            ap_fixed<2,200>("1e60").to_float();    float 0xff800000 -inf
            ap_fixed<4,10>(192);                   ap_fixed<4,10> 0x3 192
            """)
    void followsCpp(String expression, String expected) {
        assertThat(Evaluation.of(expression)).hasToString(expected.replace(' ', '\t'));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            ``;                             1;  expected a number, a conversion
            1 +;                            4;  expected a number, a conversion
            (1;                             3;  expected ')', found the end
            1 x2;                           3;  expected an operator, found 'x2'
            1 \u2212 2;                     3;  expected an operator, found U+2212
            1 && 2;                         3;  the operator && is not supported
            --1;                            1;  the operator -- is not supported
            1 + ap_int<0>(1);               5;  ap_int<0>: width must be at least 1
            ap_int<8(1);                    1;  no closing > follows
            ap_int<8>("1);                  11; no closing " follows
            ap_int<8>("1.5");               11; "1.5": text for ap_int<8> must have no fraction
            ap_int<8>(1) / 0;               14; division by zero
            1 % ap_int<8>(0);               3;  division by zero
            ap_int<8>(0.0 / 0);             15; division by zero
            ap_fixed<8,4>(1) % 2;           18; % needs ap_int or ap_uint, not ap_fixed<8,4>
            ap_fixed<8,4>(1) * 0.5;         18; a double cannot be used here
            1 << ap_fixed<8,4>(1);          3;  a shift count must be an integer
            1 << 32;                        3;  a built-in 32-bit integer shifts by 0 to 31 only
            2147483647 + 1;                 12; 2147483648 overflows a built-in 32-bit integer
            ap_int<8>(1)[8];                13; bit 8 is outside 0..7 of ap_int<8>
            ap_int<8>(1)[4294967296];       13; an index of more than 32 bits is outside ap_int<8>
            ap_int<8>(1).range(1);          13; range takes 2 arguments, not 1
            ap_int<8>(1).size();            13; unknown method 'size'
            ap_fixed<8,4>(1).reverse();     17; reverse needs ap_int or ap_uint
            bits<ap_int<8>>(0x100);         17; "0x100": a pattern for ap_int<8>
            ap_int<8>(010);                 11; '010' has a leading zero
            ap_int<8>(1.5f);                11; '1.5f' is not a number
            ap_int<8>(1e999);               11; '1e999' is too large for a double
            99999999999999999999;           1;  '99999999999999999999' is too large for a built-in integer
            ap_int<32768>(1) + 1;           18; ap_int<32769>: width must be at most 32768
            """)
    void namesTheColumnAndTheRule(String expression, int column, String reason) {
        assertThatExceptionOfType(ExpressionException.class)
                .isThrownBy(() -> Evaluation.of(expression))
                .withMessageStartingWith("column " + column + ": " + reason)
                .matches(refusal -> refusal.column() == column);
    }

    @Test
    void keepsAnErrorOnOneLineAndInOneField() {
        assertThatExceptionOfType(ExpressionException.class)
                .isThrownBy(() -> Evaluation.of("ap_int<8>(\"1\t2\n3\")"))
                .withMessageContaining("\"1 2 3\"");
    }

    @Test
    void nestsToTheLimitAndNoDeeper() {
        int limit = Evaluation.MAX_NESTING;
        assertThat(Evaluation.of("-ap_int<8>(".repeat(limit) + "1" + ")".repeat(limit))
                        .decimal())
                .isEqualTo("1");
        assertThatExceptionOfType(ExpressionException.class)
                .isThrownBy(() -> Evaluation.of("(".repeat(limit + 1) + "1" + ")".repeat(limit + 1)))
                .withMessageEndingWith("brackets nest at most 200 deep");
    }

    @Test
    void longChainsNeedNoStack() {
        assertThat(Evaluation.of("!".repeat(50_000) + "7" + " + 1".repeat(50_000))
                        .decimal())
                .isEqualTo("50001");
    }

    @Test
    void theQuirksPageGivesOurAnswers() throws IOException {
        String page = Files.readString(Path.of(System.getProperty("hlscosim.root"), "docs/ap-quirks.md"));
        List<MatchResult> examples = Pattern.compile("(?m)^\\| `[a-z1-]+` \\|.*\\| `([^`]+)` \\| [^|]+ \\| (\\S+) \\|$")
                .matcher(page)
                .results()
                .toList();
        assertThat(examples).hasSize(17);
        for (MatchResult example : examples) {
            if (example.group(2).equals("error")) {
                assertThatExceptionOfType(ExpressionException.class).isThrownBy(() -> Evaluation.of(example.group(1)));
            } else {
                assertThat(Evaluation.of(example.group(1)).decimal())
                        .as(example.group(1))
                        .isEqualTo(example.group(2));
            }
        }
    }
}
