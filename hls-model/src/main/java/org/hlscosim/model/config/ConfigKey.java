package org.hlscosim.model.config;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/**
 * One width or mode of a kernel. A value reaches the compiler only as {@code toString()} of what was parsed, so no text
 * of the user's does.
 *
 * @param <T> {@code Integer}, {@code Boolean}, {@code FixedFormat}, or {@code String} for one of a set of names
 */
public final class ConfigKey<T> {
    private static final Pattern WHOLE = Pattern.compile("[+-]?\\d{1,18}");

    private final String name;
    private final String meaning;
    private final Class<T> type;
    private final String range;
    private final Function<String, T> parser;
    private final Function<Config, T> fallback;

    private ConfigKey(
            String name,
            String meaning,
            Class<T> type,
            String range,
            Function<String, T> parser,
            Function<Config, T> fallback) {
        if (!name.matches("[A-Za-z_]\\w*")) {
            throw new IllegalArgumentException("key " + Names.quote(name) + " is no C++ macro name");
        }
        this.name = name;
        this.meaning = meaning;
        this.type = type;
        this.range = range;
        this.parser = parser;
        this.fallback = fallback;
    }

    public static ConfigKey<Integer> integer(String name, int min, int max, int byDefault, String meaning) {
        String range = min + ".." + max;
        Function<String, Integer> parser = text -> {
            if (WHOLE.matcher(text).matches()) {
                long value = Long.parseLong(text);
                if (value >= min && value <= max) {
                    return (int) value;
                }
            }
            throw new BadInputException("must be a whole number in " + range);
        };
        return new ConfigKey<>(name, meaning, Integer.class, range, parser, config -> byDefault);
    }

    public static ConfigKey<Boolean> flag(String name, boolean byDefault, String meaning) {
        Function<String, Boolean> parser = text -> switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw new BadInputException("must be true, false, 1 or 0");
        };
        return new ConfigKey<>(name, meaning, Boolean.class, "true, false", parser, config -> byDefault);
    }

    /** A key whose value is an ap type, such as {@code ap_fixed<16,6>}. */
    public static ConfigKey<FixedFormat> apType(String name, FixedFormat byDefault, String meaning) {
        return new ConfigKey<>(name, meaning, FixedFormat.class, "an ap type", FixedFormat::parse, config -> byDefault);
    }

    /** A key whose value is one of {@code names}, in any letter case. */
    public static ConfigKey<String> choice(String name, List<String> names, String byDefault, String meaning) {
        Function<String, String> parser = text -> names.stream()
                .filter(text::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> Names.unknown("value", text, names));
        return new ConfigKey<>(name, meaning, String.class, String.join(", ", names), parser, config -> byDefault);
    }

    /** This key with a default that is worked out from keys listed before it. */
    public ConfigKey<T> defaultingTo(Function<Config, T> rule) {
        return new ConfigKey<>(name, meaning, type, range, parser, rule);
    }

    public String name() {
        return name;
    }

    public String meaning() {
        return meaning;
    }

    /** The legal values, for people. */
    public String range() {
        return range;
    }

    T parse(String text) {
        try {
            return parser.apply(text.strip());
        } catch (BadInputException | IllegalArgumentException problem) {
            throw new BadInputException(name + "=" + Names.quote(text) + ": " + problem.getMessage(), problem);
        }
    }

    T defaultIn(Config earlier) {
        return fallback.apply(earlier);
    }

    T cast(Object value) {
        return type.cast(value);
    }
}
