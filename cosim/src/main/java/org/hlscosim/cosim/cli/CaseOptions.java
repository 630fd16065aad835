package org.hlscosim.cosim.cli;

import java.util.List;
import java.util.Map;
import org.hlscosim.cosim.subject.Subject;
import org.hlscosim.golden.stimulus.GeneratedCases;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that choose generated cases. */
final class CaseOptions {
    private final long defaultCount;

    @Option(names = "--cases", paramLabel = "N", description = "How many cases (verify, profile: 1000; export: 100).")
    private @Nullable Long count;

    @Option(names = "--seed", paramLabel = "S", description = "Which cases; the same on every machine (default: 1).")
    private long seed = GeneratedCases.DEFAULT_SEED;

    @Mixin
    private RangeOptions ranges = new RangeOptions();

    CaseOptions(long defaultCount) {
        this.defaultCount = defaultCount;
    }

    long count() {
        return Settings.requireInRange("--cases", count == null ? defaultCount : count, 1, Long.MAX_VALUE);
    }

    Map<String, String> ranges() {
        return ranges.parsed();
    }

    List<String> repeatRanges() {
        return ranges.repeat();
    }

    GeneratedCases generate(Subject subject) {
        return new GeneratedCases(subject.kernel().design(), subject.bounds(), seed, count());
    }

    /** As in {@code seed 1, n_rows=4}. */
    String describe() {
        return "seed " + seed + (ranges.describe().isEmpty() ? "" : ", " + ranges.describe());
    }
}
