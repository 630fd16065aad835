package org.hlscosim.cosim.cli;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/** Reads the values of a repeated {@code NAME=VALUE} flag. */
final class Settings {
    private static final double SHORTEST_TIMEOUT = 0.1;
    private static final double LONGEST_TIMEOUT = 1e7;

    private Settings() {}

    /** As with a compiler's -D, the last value of a name holds. */
    static Map<String, String> parse(String flag, List<String> given) {
        Map<String, String> settings = new LinkedHashMap<>();
        for (String setting : given) {
            int equals = setting.indexOf('=');
            if (equals < 1) {
                throw new BadInputException(flag + " " + Names.quote(setting) + ": expected NAME=VALUE");
            }
            settings.put(setting.substring(0, equals).strip(), setting.substring(equals + 1));
        }
        return settings;
    }

    static long requireInRange(String flag, long value, long min, long max) {
        if (value < min || value > max) {
            throw new BadInputException(
                    flag + " " + value + ": must be " + (value < min ? "at least " + min : "at most " + max));
        }
        return value;
    }

    static Duration timeout(double seconds) {
        if (!(seconds >= SHORTEST_TIMEOUT && seconds <= LONGEST_TIMEOUT)) {
            throw new BadInputException("--timeout " + seconds + ": must be from 0.1 to 10000000 seconds");
        }
        return Duration.ofMillis(Math.round(seconds * 1000));
    }
}
