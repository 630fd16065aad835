package org.hlscosim.golden.sweep;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/** Every combination of the values of some keys. Points are numbered from 0, with the last key running fastest. */
public final class Grid {
    public static final int MAX_POINTS = 1_000_000;

    private static final int ROUNDS_TO_SETTLE = 8;

    private final Map<String, String> definitions;
    private final UnaryOperator<Map<String, String>> withDefaults;
    private final Map<String, String> defaults;
    private final List<Key> keys = new ArrayList<>();
    private final List<Key> followers = new ArrayList<>();
    private final Set<String> followed = new LinkedHashSet<>();
    /** Neighbouring points mostly put the same values into a key's formula. */
    private final Map<String, Map.Entry<List<String>, String>> lastAnswers = new ConcurrentHashMap<>();

    private final int size;

    /** {@code names} are the words in its values, some of which may be keys. */
    private record Key(String name, ValuePattern pattern, int size, Set<String> names) {}

    /**
     * Reads the text of each key.
     *
     * @param withDefaults gives the value of every key that a kernel has, from the values of some
     * @throws BadInputException for a bad range, a cycle among the keys, or too many points
     */
    public Grid(Map<String, String> definitions, UnaryOperator<Map<String, String>> withDefaults) {
        this.definitions = new LinkedHashMap<>(definitions);
        this.withDefaults = withDefaults;
        defaults = withDefaults.apply(Map.of());
        BigInteger points = BigInteger.ONE;
        for (Map.Entry<String, String> definition : definitions.entrySet()) {
            try {
                ValuePattern pattern = ValuePattern.parse(definition.getKey(), definition.getValue());
                points = points.multiply(pattern.size());
                keys.add(new Key(
                        definition.getKey(),
                        pattern,
                        pattern.size().intValue(),
                        Formula.namesIn(definition.getValue())));
            } catch (BadInputException problem) {
                throw problem.at(definition.getKey() + "=" + Names.quote(definition.getValue()));
            }
        }
        requireWithinLimit(points);
        size = points.intValue();
        Set<String> ordered = new HashSet<>();
        keys.forEach(key -> order(key, new ArrayList<>(), ordered));
    }

    static void requireWithinLimit(BigInteger points) {
        if (points.compareTo(BigInteger.valueOf(MAX_POINTS)) > 0) {
            throw new BadInputException(
                    points + " points are above the limit of 1,000,000 for a sweep; take larger steps, as in 8..32:4");
        }
    }

    /** Lists each key that follows others after them. */
    private void order(Key key, List<String> path, Set<String> ordered) {
        if (path.contains(key.name)) {
            throw new BadInputException("the keys follow each other in a cycle: "
                    + String.join(" -> ", path.subList(path.indexOf(key.name), path.size())) + " -> " + key.name);
        }
        if (!ordered.add(key.name)) {
            return;
        }
        path.add(key.name);
        keys.stream().filter(other -> key.names.contains(other.name)).forEach(other -> order(other, path, ordered));
        path.remove(path.size() - 1);
        List<String> leaders = key.names.stream()
                .filter(name -> definitions.containsKey(name) || defaults.containsKey(name))
                .toList();
        followed.addAll(leaders);
        if (!leaders.isEmpty() || definitions.getOrDefault(key.name, "").matches("(?s).*[\\d)]\\s*[-+*/].*")) {
            followers.add(key);
        }
    }

    public int size() {
        return size;
    }

    /** The text of each key, as it was given. */
    public Map<String, String> definitions() {
        return Collections.unmodifiableMap(definitions);
    }

    /** Whether the value of some key follows this one. */
    public boolean isFollowed(String key) {
        return followed.contains(key);
    }

    /** Whether a key can differ from point to point. */
    public boolean varies(String name) {
        return keys.stream()
                .anyMatch(key -> key.name.equals(name)
                        && (key.size > 1
                                || key.names.stream()
                                        .anyMatch(leader -> followed.contains(leader)
                                                && (defaults.containsKey(leader) || varies(leader)))));
    }

    /** What varies, the slowest first. A point's number has one digit for each. */
    public List<Axis> axes() {
        return keys.stream()
                .flatMap(key -> key.pattern.axes().stream())
                .filter(axis -> axis.values().size() > 1)
                .toList();
    }

    /**
     * The value of each key at a point.
     *
     * @throws BadInputException if a formula has no value there
     */
    public Map<String, String> at(int point) {
        Map<String, String> texts = new LinkedHashMap<>();
        int stride = size;
        for (Key key : keys) {
            stride /= key.size;
            texts.put(key.name, key.pattern.at(point / stride % key.size));
        }
        Map<String, String> values = follow(texts, defaults);
        if (definitions.keySet().containsAll(followed)) {
            return values;
        }
        // A followed key that was not given has its default, which may itself follow a key that was.
        for (int round = 0; round < ROUNDS_TO_SETTLE; round++) {
            Map<String, String> next = follow(texts, withDefaults.apply(values));
            if (next.equals(values)) {
                return values;
            }
            values = next;
        }
        throw new BadInputException("the keys follow each other in a cycle, through a default");
    }

    private Map<String, String> follow(Map<String, String> texts, Map<String, String> others) {
        Map<String, String> values = new LinkedHashMap<>(texts);
        Map<String, String> known = new HashMap<>(others);
        known.putAll(texts);
        for (Key key : followers) {
            String text = Objects.requireNonNull(texts.get(key.name));
            List<String> question = new ArrayList<>(List.of(text));
            key.names.forEach(name -> question.add(known.getOrDefault(name, name)));
            Map.Entry<List<String>, String> last = lastAnswers.get(key.name);
            String value =
                    last != null && last.getKey().equals(question) ? last.getValue() : Formula.apply(text, known);
            lastAnswers.put(key.name, Map.entry(question, value));
            values.put(key.name, value);
            known.put(key.name, value);
        }
        return values;
    }
}
