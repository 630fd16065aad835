package org.hlscosim.golden.shrink;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.hlscosim.golden.typed.TypedOutput;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Arguments;

/** Shrinks what decides the size of a call: its counts, addresses and modes, and the lengths of its ports. */
final class Shapes {
    private final Shrinker shrinker;
    private final Signature signature;
    private final int index;

    private Shapes(Shrinker shrinker, int index) {
        this.shrinker = shrinker;
        this.signature = shrinker.design().signature();
        this.index = index;
    }

    static void shrink(Shrinker shrinker) {
        for (int index = shrinker.calls() - 1; index >= 0; index = Math.min(index, shrinker.calls()) - 1) {
            Shapes shapes = new Shapes(shrinker, index);
            shapes.shrinkArguments();
            shapes.shrinkLengths();
        }
    }

    private void shrinkArguments() {
        for (Port.Argument port : signature.arguments()) {
            for (Leaf leaf : port.type().leaves()) {
                if (leaf.type().kind() == ScalarType.Kind.INTEGER
                        && !shrinker.design().stimulus().isData(port.name(), leaf)) {
                    shrinkInteger(port.name(), leaf);
                }
            }
        }
    }

    private void shrinkInteger(String port, Leaf leaf) {
        boolean smaller = true;
        while (smaller && index < shrinker.calls()) {
            Arguments arguments = shrinker.call(index).arguments();
            int position = arguments.ports().positionOf(port);
            BigInteger now = leaf.type()
                    .storage()
                    .fromBits(arguments.code(position).shiftRight(leaf.lowBit()))
                    .raw();
            smaller = false;
            for (BigInteger next : nearerZero(now)) {
                smaller = smaller
                        || shrinker.tryChange(index, inputs -> leaf.store(inputs.image(port), 0, next))
                        || tryFromTheEnd(port, leaf, now, next);
            }
        }
    }

    /** Where a count sizes some ports, their last words may be the ones that matter. */
    private boolean tryFromTheEnd(String port, Leaf leaf, BigInteger now, BigInteger next) {
        List<String> ports =
                portsOfLength(now.bitLength() < Integer.SIZE && next.signum() > 0 ? now.intValue() : -1).stream()
                        .filter(signature.layouts()::containsKey)
                        .toList();
        return !ports.isEmpty()
                && shrinker.tryChange(index, inputs -> {
                    leaf.store(inputs.image(port), 0, next);
                    ports.forEach(name -> inputs.cut(name, now.intValue() - next.intValue(), now.intValue()));
                });
    }

    /** The boldest first. Dropping a bit keeps an address aligned, where subtracting would not. */
    private static Set<BigInteger> nearerZero(BigInteger code) {
        BigInteger size = code.abs();
        Set<BigInteger> smaller = new LinkedHashSet<>();
        if (size.signum() > 0) {
            BigInteger lowest = BigInteger.ONE.shiftLeft(size.getLowestSetBit());
            Stream.of(
                            BigInteger.ZERO,
                            BigInteger.ONE,
                            size.clearBit(size.bitLength() - 1),
                            size.shiftRight(1),
                            BigInteger.ONE.shiftLeft(size.bitLength() - 1),
                            size.subtract(lowest),
                            size.subtract(BigInteger.ONE))
                    .filter(other -> other.compareTo(size) < 0)
                    .forEach(other -> smaller.add(code.signum() < 0 ? other.negate() : other));
        }
        return smaller;
    }

    /** Ports of one length are cut together, since they usually must stay so. */
    private void shrinkLengths() {
        for (int length : index < shrinker.calls()
                ? Set.copyOf(lengths().values()).stream().sorted().toList()
                : List.<Integer>of()) {
            List<String> ports = portsOfLength(length);
            boolean typed = ports.stream().allMatch(signature.layouts()::containsKey);
            int words = length;
            for (int step = Integer.highestOneBit(length); step > 0 && !ports.isEmpty(); step /= 2) {
                while (words > step && (tryCut(ports, 0, words - step) || (typed && tryCut(ports, step, words)))) {
                    words -= step;
                    if (!portsOfLength(words).containsAll(ports)) {
                        return;
                    }
                }
            }
        }
    }

    private boolean tryCut(List<String> ports, int first, int end) {
        return shrinker.tryChange(index, inputs -> ports.forEach(port -> inputs.cut(port, first, end)));
    }

    private List<String> portsOfLength(int words) {
        Map<String, Integer> lengths = index < shrinker.calls() ? lengths() : Map.of();
        return lengths.entrySet().stream()
                .filter(entry -> entry.getValue() == words)
                .map(Map.Entry::getKey)
                .toList();
    }

    private Map<String, Integer> lengths() {
        Map<String, Integer> lengths = new LinkedHashMap<>();
        for (TypedOutput output : TypedOutput.allOf(signature)) {
            if (!(output.port() instanceof Port.Result)) {
                lengths.put(
                        output.port().name(),
                        output.before(shrinker.call(index)).words());
            }
        }
        return lengths;
    }
}
