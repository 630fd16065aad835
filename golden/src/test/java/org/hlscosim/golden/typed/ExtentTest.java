package org.hlscosim.golden.typed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.LongSummaryStatistics;
import java.util.stream.IntStream;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.stimulus.Dice;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExtentTest {
    private static BigInteger ten(String argument) {
        return BigInteger.TEN;
    }

    @ParameterizedTest
    @CsvSource({"7, 7, 7", "n * m - 2*n + 1, 81, 81", "n/4, 3, 3", "n/5, 2, 2", "3-n, 0, 0", "1..cmd.n*40, 1, 400"})
    void countsReachBothEndsAndStayBetween(String text, long least, long most) {
        Extent extent = new Extent(text);
        LongSummaryStatistics counts = IntStream.range(0, 200)
                .mapToLong(index -> extent.draw(ExtentTest::ten, new Dice(1, index)))
                .summaryStatistics();
        assertThat(counts.getMin()).isEqualTo(least);
        assertThat(counts.getMax()).isEqualTo(most);
        assertThat(extent.allows(most, ExtentTest::ten)).isTrue();
        assertThat(extent.allows(most + 1, ExtentTest::ten)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "n/0", "n/m", "9..3", "-1", "1..", "2n"})
    void anythingElseIsRefused(String text) {
        assertThatThrownBy(() -> new Extent(text)).isInstanceOf(BadInputException.class);
    }
}
