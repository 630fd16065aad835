package org.hlscosim.cosim.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hlscosim.golden.stimulus.GeneratedCases;
import org.hlscosim.golden.sweep.Signal;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;
import picocli.CommandLine.Option;

/** The flags that choose a sweep's data. */
final class SignalOptions {
    private static final String NUMBER = "[+-]?\\d*\\.?\\d+(?:[eE][+-]?\\d{1,2})?";

    @Option(
            names = "--arg",
            paramLabel = "NAME=VALUE",
            description = "Choose the shape or the operation, as in n_rows=256.")
    private List<String> arguments = new ArrayList<>();

    @Option(
            names = "--distribution",
            paramLabel = "NAME",
            description = "uniform (the default), gaussian or worst-case.")
    private Signal.Distribution distribution = Signal.Distribution.UNIFORM;

    @Option(
            names = "--amplitude",
            paramLabel = "A|LO..HI",
            description = "The data lies in [-A, A) or [LO, HI); a gaussian's deviation is A (default: 1).")
    private String amplitude = "1";

    @Option(names = "--seed", paramLabel = "S", description = "Which data; the same on every machine (default: 1).")
    private long seed = GeneratedCases.DEFAULT_SEED;

    Map<String, String> arguments() {
        return Settings.parse("--arg", arguments);
    }

    Signal signal() {
        if (amplitude.matches("(" + NUMBER + "\\.\\.)?" + NUMBER)) {
            String[] ends = amplitude.split("\\.\\.", -1);
            double high = Double.parseDouble(ends[ends.length - 1]);
            double low = ends.length == 1 ? -high : Double.parseDouble(ends[0]);
            if (low < high && Double.isFinite(high - low)) {
                return new Signal(distribution, low, high, seed);
            }
        }
        throw new BadInputException("--amplitude " + Names.quote(amplitude)
                + ": expected a number above 0, or LO..HI with the lower end first");
    }
}
