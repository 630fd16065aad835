package org.hlscosim.model.config;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.hlscosim.model.input.Names;

/** A value for every key of a kernel, in the kernel's order. */
public final class Config {
    private final Map<String, Object> values = new LinkedHashMap<>();

    private Config() {}

    /**
     * Parses {@code settings}, as given by {@code -D}, and fills in the defaults.
     *
     * @throws org.hlscosim.model.input.BadInputException for an unknown key or an illegal value
     */
    public static Config of(List<ConfigKey<?>> keys, Map<String, String> settings) {
        List<String> names = keys.stream().map(ConfigKey::name).toList();
        for (String name : settings.keySet()) {
            if (!names.contains(name)) {
                throw Names.unknown("configuration key", name, names);
            }
        }
        Config config = new Config();
        for (ConfigKey<?> key : keys) {
            String text = settings.get(key.name());
            config.values.put(key.name(), text == null ? key.defaultIn(config) : key.parse(text));
        }
        return config;
    }

    public <T> T get(ConfigKey<T> key) {
        Object value = values.get(key.name());
        if (value == null) {
            throw new IllegalArgumentException(key.name() + " is not among the keys " + values.keySet());
        }
        return key.cast(value);
    }

    /** Every value by its key's name. Each prints as its C++ spelling. */
    public Map<String, Object> values() {
        return Collections.unmodifiableMap(values);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Config that && values.equals(that.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    /** As in {@code MEM_BW=64 Q_RND=true}. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" ");
        values.forEach((name, value) -> text.add(name + "=" + value));
        return text.toString();
    }
}
