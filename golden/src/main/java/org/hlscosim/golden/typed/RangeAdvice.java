package org.hlscosim.golden.typed;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;

/** Finds, by trial calls, ranges for the integer arguments that have none, within which a side that failed runs. */
public final class RangeAdvice {
    private static final int LARGEST_TRIED = 1 << 16;
    private static final int BRIEF = 32;
    private static final int MOST_SEARCHED = 16;
    private static final int TRIALS = 3;

    private final Implementation side;
    private final Map<String, ScalarType> unbounded;
    private final Trial ones;

    private record Range(long min, BigInteger max) {}

    public RangeAdvice(Signature signature, Map<String, PortPlan> plans, Implementation side) {
        this.side = side;
        Trial plain = new Trial(signature, plans, 0, 1);
        unbounded = plain.unbounded();
        ones = plain.confiningAll(1, 1);
    }

    /** A sentence that names the arguments and the flags to add, or nothing if every integer has a range. */
    public String text(boolean timedOut) {
        if (unbounded.isEmpty()) {
            return "";
        }
        StringJoiner flags = new StringJoiner(" ");
        if (timedOut) {
            unbounded.forEach((path, type) ->
                    flags.add(flag(path, new Range(1, type.max().min(BigInteger.valueOf(BRIEF))))));
        } else if (runs(ones)) {
            ranges().forEach((path, range) -> flags.add(flag(path, range)));
        }
        String names = String.join(", ", unbounded.keySet()) + (unbounded.size() == 1 ? " has" : " have") + " no range";
        if (flags.length() == 0) {
            return names + "; bound any that is a count or an index with --arg NAME=LO..HI";
        }
        return names + (timedOut ? "; bound any that counts a loop, as with " : "; trial calls run with ") + flags;
    }

    private static String flag(String path, Range range) {
        String setting = path + "=" + range.min() + ".." + range.max();
        return "--arg " + (path.contains("[") ? "'" + setting + "'" : setting);
    }

    private Map<String, Range> ranges() {
        Map<String, Long> limits = new LinkedHashMap<>();
        Map<String, Range> ranges = new LinkedHashMap<>();
        unbounded.keySet().stream().limit(MOST_SEARCHED).forEach(path -> {
            long limit = limitOf(path);
            long min = runs(path, 0) ? 0 : 1;
            if (limit < LARGEST_TRIED) {
                limits.put(path, limit);
            }
            if (limit < LARGEST_TRIED || min > 0 || !runs(path, -1)) {
                ranges.put(
                        path,
                        new Range(
                                min,
                                unbounded.getOrDefault(path, ScalarType.flag()).max()));
            }
        });
        // Rows and columns that each fit alone may not fit together.
        while (limits.size() > 1 && !runsAt(limits)) {
            Map.Entry<String, Long> largest =
                    limits.entrySet().stream().max(Map.Entry.comparingByValue()).orElseThrow();
            if (largest.getValue() == 1) {
                break;
            }
            largest.setValue(largest.getValue() / 2);
        }
        limits.forEach((path, limit) ->
                ranges.computeIfPresent(path, (same, range) -> new Range(range.min(), BigInteger.valueOf(limit))));
        return ranges;
    }

    /** The largest value that runs while the other arguments are 1. */
    private long limitOf(String path) {
        long good = 1;
        while (good < LARGEST_TRIED && runs(path, 2 * good)) {
            good *= 2;
        }
        for (long step = good / 2; step > 0 && good < LARGEST_TRIED; step /= 2) {
            good += runs(path, good + step) ? step : 0;
        }
        return good;
    }

    private boolean runsAt(Map<String, Long> values) {
        Trial trial = ones;
        for (Map.Entry<String, Long> value : values.entrySet()) {
            trial = trial.confining(value.getKey(), value.getValue(), value.getValue());
        }
        return runs(trial);
    }

    private boolean runs(String path, long value) {
        return runsAt(Map.of(path, value));
    }

    private boolean runs(Trial trial) {
        for (int index = 0; index < TRIALS; index++) {
            Outcome outcome = side.run(new Trial(trial.signature(), trial.plans(), index, 1).cases())
                    .get(0);
            if (outcome instanceof Outcome.Stopped || outcome instanceof Outcome.Asserted) {
                return false;
            }
        }
        return true;
    }
}
