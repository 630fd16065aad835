package org.hlscosim.cosim.csim;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.cosim.build.Toolchain;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.Design;
import org.hlscosim.model.Kernel;
import org.hlscosim.model.Twin;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.config.ConfigKey;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Golden;
import org.hlscosim.model.run.Outcome;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Drives mishaps.cpp, a kernel with every sort of port that goes wrong on request. */
class CsimTest {
    private static final List<String> MISHAPS = List.of(
            "none",
            "big_locals",
            "reads_stdin",
            "asserts",
            "past_end",
            "before_start",
            "null_pointer",
            "aborts",
            "exits",
            "exits_silently",
            "throws",
            "recurses",
            "empty_stream",
            "uninitialised",
            "random");
    private static final BigInteger WIDE = BigInteger.TWO.pow(69).add(BigInteger.TEN);
    private static final Signature PORTS = Signature.of(
            new Port.Argument("mishap", ScalarType.named(MISHAPS), ""),
            new Port.Argument("wide", ScalarType.of(FixedFormat.apFixed(70, 60)), ""),
            new Port.Argument("gain", ScalarType.binary32(), ""),
            Port.Memory.uncounted("from", 12, ""),
            Port.Memory.uncounted("to", 96, ""),
            new Port.Stream("in", 5, ""),
            new Port.Stream("out", 5, ""),
            new Port.Result("wide", ScalarType.of(FixedFormat.apFixed(70, 60)), ""),
            new Port.Result(Port.RETURN, ScalarType.of(FixedFormat.apInt(16)), ""));

    private static Csim csim;

    private static final class Mishaps implements Kernel, Design {
        @Override
        public String name() {
            return "mishaps";
        }

        @Override
        public String summary() {
            return "";
        }

        @Override
        public List<ConfigKey<?>> keys() {
            return List.of();
        }

        @Override
        public Design design(Config config) {
            return this;
        }

        @Override
        public Signature signature() {
            return PORTS;
        }

        @Override
        public Golden newGolden() {
            throw new UnsupportedOperationException();
        }

        @Override
        public Optional<Twin> twin() {
            String call = "return_value = mishaps(mishap.to_int(), wide, gain, from, to, in, out);";
            return Optional.of(new Twin(CsimTest.class, "mishaps.cpp", call, Set.of()));
        }
    }

    @BeforeAll
    static void compile() {
        csim = Csim.ofTwin(
                ConfiguredKernel.of(new Mishaps(), Map.of()),
                Toolchain.ofUser(System.getenv(), "portable"),
                CsimOptions.of(null));
    }

    @AfterAll
    static void close() {
        csim.close();
    }

    private static Case call(String mishap, boolean continues) {
        return new Case(
                mishap,
                new Arguments(
                        PORTS.arguments(), List.of(new Value.Name(mishap), new Value.Bits(WIDE), new Value.Real(2.5))),
                List.of(MemoryImage.of(12, 0xabc, 2, 3), MemoryImage.of(96, 7, 8)),
                List.of(MemoryImage.of(5, 30, 4, 9), MemoryImage.of(5)),
                continues,
                null);
    }

    private static List<Outcome> runAll(List<Case> cases) {
        List<Outcome> outcomes = new ArrayList<>();
        while (outcomes.size() < cases.size()) {
            outcomes.addAll(csim.run(cases.subList(outcomes.size(), cases.size())));
        }
        return outcomes;
    }

    private static Outcome rightOutcome(int callsSoFar) {
        MemoryImage to = MemoryImage.of(96, 7, 10);
        to.setBits(0, 84, 12, 0xabc);
        return new Outcome.Completed(
                List.of(MemoryImage.of(12, 0xabc, 2, 3), to),
                List.of(MemoryImage.of(5, 9), MemoryImage.of(5, 2)),
                List.of(WIDE.add(BigInteger.valueOf(1024)), BigInteger.valueOf(0x10000 - callsSoFar)),
                Map.of());
    }

    @Test
    void everySortOfPortCrossesAndStaticsLastOnlyThroughASequence() {
        assertThat(runAll(List.of(call("none", false), call("none", true), call("none", true), call("none", false))))
                .containsExactly(rightOutcome(1), rightOutcome(2), rightOutcome(3), rightOutcome(1));
    }

    @Test
    void largeLocalsAndReadingStandardInputAreHarmless() {
        assertThat(runAll(List.of(call("big_locals", false), call("reads_stdin", false))))
                .containsOnly(rightOutcome(1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            asserts        | Asserted      | mishaps.cpp:
            past_end       | out-of-bounds | touched from[3], but the memory has 3 words
            before_start   | out-of-bounds | touched to[-1], but the memory has 2 words
            null_pointer   | crash         | signal 11
            aborts         | crash         | signal 6
            exits          | crash         | called exit(0)
            exits_silently | crash         | ended with status 0
            throws         | crash         | threw an exception: thrown on request
            recurses       | crash         | overflowed its stack
            empty_stream   | stream        | empty
            uninitialised  | uninitialised | uninitialised variables
            random         | unknown       | other outputs each time
            """)
    void aMishapIsTheOutcomeOfItsOwnCaseAlone(String mishap, String cause, String message) {
        List<Outcome> outcomes = runAll(List.of(call("none", false), call(mishap, false), call("none", false)));
        assertThat(outcomes.get(1).toString()).contains(cause, message);
        assertThat(List.of(outcomes.get(0), outcomes.get(2))).containsOnly(rightOutcome(1));
    }
}
