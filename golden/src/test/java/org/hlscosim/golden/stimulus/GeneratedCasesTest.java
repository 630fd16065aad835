package org.hlscosim.golden.stimulus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.hlscosim.golden.RunningSum;
import org.hlscosim.model.Design;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.run.Case;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratedCasesTest {
    private final Design design = new RunningSum();

    private List<Case> cases(long seed, Map<String, String> pins) {
        GeneratedCases cases = new GeneratedCases(design, ArgumentBounds.parse(design.signature(), pins), seed, 200);
        return LongStream.range(0, 200).mapToObj(cases::get).toList();
    }

    @Test
    void aSeedChoosesTheCases() {
        assertThat(cases(1, Map.of())).isEqualTo(cases(1, Map.of())).doesNotContainAnyElementsOf(cases(2, Map.of()));
    }

    @Test
    void aBoundIsCoveredAndTheRestOfTheCaseFollowsIt() {
        List<Case> cases = cases(1, Map.of("count", "5..9", "mode", "DOWN", "bias", "-1.25", "gain", "0.5"));
        assertThat(cases.stream().map(drawn -> drawn.arguments().integer("count")))
                .containsOnly(5L, 6L, 7L, 8L, 9L);
        for (Case drawn : cases) {
            Arguments arguments = drawn.arguments();
            assertThat(drawn.streams().get(0).words()).isEqualTo(arguments.integer("count"));
            assertThat(arguments.integer("mode")).isEqualTo(1);
            assertThat(arguments.fixed("bias").toDecimal()).isEqualTo("-1.25");
            assertThat(arguments.real("gain")).isEqualTo(0.5);
        }
    }

    @Test
    void argumentsDrawnFromTheirTypesReachTheLimits() {
        assertThat(cases(1, Map.of()).stream()
                        .map(drawn -> drawn.arguments().fixed("bias").toHex()))
                .contains("0x200000000000000000", "0x1fffffffffffffffff");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cuont | 1     | did you mean count?
            count | 10    | argument count="10": must be in 0..9
            count | 5..2  | the range is empty
            count | 1.5   | must be in 0..9
            count | 1..   | must be in 0..9
            mode  | left  | must be in up, down
            bias  | 0.1   | holds exactly
            gain  | 1..-1 | the range is empty
            """)
    void refusesABadBound(String name, String text, String message) {
        assertThatThrownBy(() -> cases(1, Map.of(name, text)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
