package org.hlscosim.golden.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.hlscosim.model.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GridTest {
    private static Grid grid(String... settings) {
        Map<String, String> definitions = new LinkedHashMap<>();
        for (String setting : settings) {
            definitions.put(setting.substring(0, setting.indexOf('=')), setting.substring(setting.indexOf('=') + 1));
        }
        return new Grid(
                definitions,
                values -> Map.of(
                        "IN",
                        values.getOrDefault("IN", "16"),
                        "OUT",
                        values.getOrDefault("OUT", values.getOrDefault("IN", "16"))));
    }

    private static List<String> points(String... settings) {
        Grid grid = grid(settings);
        return IntStream.range(0, grid.size())
                .mapToObj(point -> String.join(" ", grid.at(point).values()))
                .toList();
    }

    @Test
    void crossesRangesStepsAndLists() {
        assertThat(points("A=-1..4:3", "B=true, false")).containsExactly("-1 true", "-1 false", "2 true", "2 false");
        assertThat(points("A=1..2,8,16..32:16")).containsExactly("1", "2", "8", "16", "32");
        assertThat(points()).containsExactly("");
    }

    @Test
    void variesTheArgumentsOfATypeApart() {
        String type = "T=ap_fixed<8..9,2,AP_RND|AP_TRN>";
        assertThat(points(type))
                .containsExactly(
                        "ap_fixed<8,2,AP_RND>", "ap_fixed<8,2,AP_TRN>", "ap_fixed<9,2,AP_RND>", "ap_fixed<9,2,AP_TRN>");
        assertThat(grid(type).axes()).extracting(Axis::name).containsExactly("T.W", "T.Q");
        assertThat(points("T=ap_int<4..5>,ap_fixed<8,2>")).containsExactly("ap_int<4>", "ap_int<5>", "ap_fixed<8,2>");
    }

    @Test
    void keysFollowOthersInAnyOrder() {
        assertThat(points("U=T", "T=ap_fixed<2*(M-1),M/8>", "M=8*W", "W=1..2"))
                .containsExactly("ap_fixed<14,1> ap_fixed<14,1> 8 1", "ap_fixed<30,2> ap_fixed<30,2> 16 2");
        assertThat(points("A=-2", "B=5-A", "C=4*8")).containsExactly("-2 7 32");
    }

    @Test
    void aKeyMayFollowADefaultThatFollowsAnother() {
        assertThat(points("A=2*OUT", "IN=4,5")).containsExactly("8 4", "10 5");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "A=9..8; put the lower end first",
                "A=1..8:0; step must be at least 1",
                "A=1..; is no range",
                "A=0.5..2; is no range",
                "A=; a value is empty",
                "A=1,,2; a value is empty",
                "A=B B=C+1 C=B; B -> C -> B",
                "A=1..999999999; above the limit of 1,000,000",
                "A=1..1000 B=1..1001; 1001000 points",
                "T=t<1..9999,1..9999,1..9999>,x; above the limit"
            })
    void refusesBeforeAnyWork(String settings, String message) {
        assertThatThrownBy(() -> grid(settings.split(" ", -1)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
