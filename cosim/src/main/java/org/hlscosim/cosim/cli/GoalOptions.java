package org.hlscosim.cosim.cli;

import org.hlscosim.golden.sweep.Goal;
import org.hlscosim.golden.sweep.Ranking;
import org.hlscosim.model.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say which point of a sweep is wanted. */
final class GoalOptions {
    @Option(names = "--min-sqnr", paramLabel = "DB", description = "Find the cheapest point with at least this SQNR.")
    private @Nullable Double minSqnr;

    @Option(names = "--max-error", paramLabel = "E", description = "... with no error larger than this.")
    private @Nullable Double maxError;

    @Option(
            names = "--no-overflow",
            description =
                    "... whose accumulator is proved safe for any input, and that overflows nowhere on this data.")
    private boolean provedSafe;

    @Option(names = "--no-overflow-on-data", description = "... that overflows nowhere on this data, without a proof.")
    private boolean cleanOnData;

    @Option(
            names = "--cost",
            paramLabel = "storage|dsp",
            description = "The estimate that ranks points (default: storage).")
    private Ranking.CostMeasure cost = Ranking.CostMeasure.STORAGE;

    Goal goal() {
        if (minSqnr != null && !Double.isFinite(minSqnr)) {
            throw new BadInputException("--min-sqnr " + minSqnr + ": must be a number of decibels");
        }
        if (maxError != null && !(maxError >= 0)) {
            throw new BadInputException("--max-error " + maxError + ": must be 0 or more");
        }
        return new Goal(minSqnr, maxError, provedSafe, provedSafe || cleanOnData);
    }

    Ranking.CostMeasure cost() {
        return cost;
    }
}
