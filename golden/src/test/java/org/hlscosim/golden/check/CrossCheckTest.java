package org.hlscosim.golden.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.hlscosim.axi.BusTraffic;
import org.hlscosim.axi.Fault;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.golden.RunningSum;
import org.hlscosim.golden.stimulus.ArgumentBounds;
import org.hlscosim.golden.stimulus.GeneratedCases;
import org.hlscosim.model.Design;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Cause;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;
import org.hlscosim.model.run.Outcome.Completed;
import org.junit.jupiter.api.Test;

class CrossCheckTest {
    private final Design design = new RunningSum();

    /** The golden with a fault planted in its outcomes. */
    private Implementation faulty(boolean checksFaults, BiFunction<Case, Outcome, Outcome> fault) {
        Implementation golden = new GoldenImplementation(design);
        return new Implementation() {
            @Override
            public String name() {
                return "faulty";
            }

            @Override
            public boolean checks(Fault.Kind kind) {
                return checksFaults;
            }

            @Override
            public List<Outcome> run(List<Case> cases) {
                List<Outcome> outcomes = new ArrayList<>(golden.run(cases));
                for (int i = 0; i < cases.size(); i++) {
                    outcomes.set(i, fault.apply(cases.get(i), outcomes.get(i)));
                }
                return outcomes;
            }
        };
    }

    private CheckResult check(Sides sides, Map<String, String> pins, int threads) {
        return new CrossCheck(sides, new Comparison(design.signature(), design.elements()), threads, 5)
                .run(new GeneratedCases(design, ArgumentBounds.parse(design.signature(), pins), 7, 1000), done -> {});
    }

    private Difference firstDifference(UnaryOperator<Completed> fault) {
        Implementation actual = faulty(false, (given, outcome) -> fault.apply((Completed) outcome));
        CheckResult result = check(Sides.verifying(design, actual), Map.of("count", "2"), 1);
        assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
        return result.findings().get(0).difference();
    }

    private static MemoryImage flipped(MemoryImage image, int word, int bit) {
        MemoryImage copy = image.copy();
        copy.setBits(word, bit, 1, ~image.bits(word, bit, 1));
        return copy;
    }

    @Test
    void aRightImplementationPassesOnEveryCase() {
        CheckResult result = check(Sides.verifying(design, faulty(true, (given, outcome) -> outcome)), Map.of(), 2);
        assertThat(result.verdict()).isEqualTo(Verdict.PASS);
        assertThat(result.tally().compared()).isEqualTo(1000);
        assertThat(result.tally().rejected()).isPositive();
    }

    @Test
    void oneBitOfAMemoryFails() {
        Difference difference = firstDifference(good -> new Completed(
                List.of(flipped(good.memories().get(0), 1, 19)), good.streams(), good.results(), good.bus()));
        assertThat(difference.mismatches())
                .containsExactly(new Mismatch("log word 1, bits 19:0", "0x00002", "0x80002"));
    }

    @Test
    void oneBitOfAStreamFails() {
        Difference difference = firstDifference(good -> new Completed(
                good.memories(),
                List.of(good.streams().get(0), flipped(good.streams().get(1), 1, 0)),
                good.results(),
                good.bus()));
        assertThat(difference.mismatches()).extracting(Mismatch::place).containsExactly("out word 1, bits 11:0");
    }

    @Test
    void aWordLeftInAStreamFails() {
        Difference difference = firstDifference(good -> new Completed(
                good.memories(), List.of(MemoryImage.of(12, 0), good.streams().get(1)), good.results(), good.bus()));
        assertThat(difference.cause()).isEqualTo(Cause.STREAM);
        assertThat(difference.mismatches()).containsExactly(new Mismatch("in length", "0", "1"));
    }

    @Test
    void oneBitOfAResultFails() {
        Difference difference = firstDifference(good -> new Completed(
                good.memories(), good.streams(), List.of(good.results().get(0).xor(BigInteger.ONE)), good.bus()));
        assertThat(difference.mismatches()).extracting(Mismatch::place).containsExactly("return");
    }

    @Test
    void aBusCountFails() {
        Difference difference = firstDifference(good ->
                new Completed(good.memories(), good.streams(), good.results(), Map.of("log", new BusTraffic(1, 1))));
        assertThat(difference.cause()).isEqualTo(Cause.BUS_TRAFFIC);
        assertThat(difference.mismatches()).containsExactly(new Mismatch("log read_words", "0", "1"));
    }

    @Test
    void aCrashIsNoRejection() {
        Implementation crashes = faulty(true, (given, outcome) -> new Outcome.Stopped(Cause.CRASH, "crashed"));
        CheckResult result = check(Sides.verifying(design, crashes), Map.of("count", "6"), 1);
        assertThat(result.findings().get(0).difference().cause()).isEqualTo(Cause.MISSING_CHECK);
    }

    @Test
    void aRunThatComparedNothingDoesNotPass() {
        CheckResult result =
                check(Sides.verifying(design, faulty(false, (given, outcome) -> outcome)), Map.of("count", "6"), 1);
        assertThat(result.verdict()).isEqualTo(Verdict.UNCHECKED);
        assertThat(result.firstSkip()).isEqualTo("golden refuses it with fault size (count is 6)");
    }

    @Test
    void twoSidesThatCrashAlikeDoNotPass() {
        Implementation crashes = faulty(true, (given, outcome) -> new Outcome.Stopped(Cause.CRASH, "crashed"));
        CheckResult result = check(new Sides(crashes, crashes, null), Map.of(), 1);
        assertThat(result.findings().get(0).difference().explanation()).startsWith("The expected side failed");
    }

    @Test
    void findingsDoNotDependOnTheNumberOfThreads() {
        Implementation rarelyWrong = faulty(
                true,
                (given, outcome) -> given.memories().get(0).bits(0, 0, 7) == 0
                        ? new Outcome.Stopped(Cause.CRASH, "crashed")
                        : outcome);
        CheckResult alone = check(Sides.verifying(design, rarelyWrong), Map.of(), 1);
        CheckResult parallel = check(Sides.verifying(design, rarelyWrong), Map.of(), 4);
        assertThat(alone.findings()).hasSize(5);
        assertThat(alone.tally().cases()).isGreaterThan(300);
        assertThat(parallel).isEqualTo(alone);
    }
}
