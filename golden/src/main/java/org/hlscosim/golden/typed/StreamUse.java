package org.hlscosim.golden.typed;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.hlscosim.golden.typed.StreamProbe.Observed;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.Signature;
import org.jspecify.annotations.Nullable;

/** What trial calls did with one stream, and the rule that its length follows. */
public final class StreamUse {
    private static final int MOST_NUMBERS = 64;
    private static final int MOST_FOR_TRIPLES = 16;
    private static final int MOST_MODES = 4;
    private static final int LARGEST_DIVISOR = 16;

    private final Signature signature;
    private final int position;
    private final List<Observed> calls;
    private final List<Observed> reading;

    StreamUse(Signature signature, String stream, List<Observed> calls) {
        this.signature = signature;
        this.calls = calls;
        position = signature.streams().positionOf(stream);
        reading = calls.stream().filter(call -> taken(call) > 0).toList();
    }

    /** Whether a call left more in it than it was offered. */
    public boolean isWritten() {
        return calls.stream().anyMatch(call -> taken(call) < 0);
    }

    /** Whether no call read or wrote it, which leaves its direction open. */
    public boolean isIdle() {
        return reading.isEmpty() && !isWritten();
    }

    /** Whether calls take all that they are offered, up to TLAST or until it is empty. */
    public boolean isDrained() {
        return !reading.isEmpty() && reading.stream().allMatch(call -> left(call) == 0);
    }

    public long mostTaken() {
        return reading.stream().mapToLong(this::taken).max().orElse(0);
    }

    /** The elements that a call takes if it takes any, as a formula, or null if that follows no simple rule. */
    public @Nullable String demand() {
        List<Long> counts =
                reading.stream().map(this::taken).distinct().sorted().toList();
        if (counts.size() <= 1) {
            return counts.isEmpty() ? null : counts.get(0).toString();
        }
        Map<String, ToLongFunction<Observed>> numbers = integerArguments();
        Map<String, ToLongFunction<Observed>> rules = new LinkedHashMap<>(numbers);
        for (int factors = 2; factors <= (numbers.size() <= MOST_FOR_TRIPLES ? 3 : 2); factors++) {
            new LinkedHashMap<>(rules)
                    .forEach((first, left) -> numbers.forEach((second, right) -> rules.putIfAbsent(
                            first + "*" + second, call -> left.applyAsLong(call) * right.applyAsLong(call))));
        }
        for (Map.Entry<String, ToLongFunction<Observed>> rule : rules.entrySet()) {
            String formula = fit(rule.getKey(), rule.getValue());
            if (formula != null) {
                return formula;
            }
        }
        // A few lengths are those of a few modes. What a mode leaves unread is compared too.
        return counts.size() <= MOST_MODES ? Long.toString(mostTaken()) : null;
    }

    /** Finds k and c such that each call took k * count + c, or else count / k rounded either way. */
    private @Nullable String fit(String name, ToLongFunction<Observed> count) {
        Observed low = reading.stream().min(Comparator.comparingLong(count)).orElseThrow();
        Observed high = reading.stream().max(Comparator.comparingLong(count)).orElseThrow();
        long span = count.applyAsLong(high) - count.applyAsLong(low);
        long factor = span > 0 ? (taken(high) - taken(low)) / span : 0;
        long extra = taken(low) - factor * count.applyAsLong(low);
        // Any two points lie on a line, so an offset needs a third.
        boolean telling =
                extra == 0 || reading.stream().mapToLong(count).distinct().count() > 2;
        if (factor > 0
                && telling
                && reading.stream().allMatch(call -> taken(call) == factor * count.applyAsLong(call) + extra)) {
            return (factor == 1 ? "" : factor + "*") + name + (extra == 0 ? "" : (extra > 0 ? "+" : "") + extra);
        }
        for (int divisor = 2; divisor <= LARGEST_DIVISOR; divisor++) {
            int lanes = divisor;
            if (calls.stream().allMatch(call -> Math.abs(taken(call) * lanes - count.applyAsLong(call)) < lanes)) {
                return name + "/" + lanes;
            }
        }
        return null;
    }

    private Map<String, ToLongFunction<Observed>> integerArguments() {
        Map<String, ToLongFunction<Observed>> numbers = new LinkedHashMap<>();
        for (Port.Argument port : signature.arguments()) {
            int place = signature.arguments().positionOf(port.name());
            for (Leaf leaf : port.type().leaves()) {
                if (leaf.type().storage().integer() && !leaf.type().isFloat() && numbers.size() < MOST_NUMBERS) {
                    numbers.put(
                            port.name() + leaf.path(),
                            call -> leaf.valueIn(
                                            TypedOutput.word(
                                                    port.type(),
                                                    call.given().arguments().code(place)),
                                            0)
                                    .raw()
                                    .longValue());
                }
            }
        }
        return numbers;
    }

    private long left(Observed call) {
        return call.outcome().streams().get(position).words();
    }

    private long taken(Observed call) {
        return call.given().streams().get(position).words() - left(call);
    }
}
