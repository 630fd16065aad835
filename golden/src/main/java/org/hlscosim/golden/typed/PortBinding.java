package org.hlscosim.golden.typed;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hlscosim.axi.BusTraffic;
import org.hlscosim.axi.Fault;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.PortList;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;

/**
 * Maps a kernel's ports, struct fields and bit ranges to the ports of a golden. Like names go together unless the user
 * says otherwise, and anything left over on either side is bad input.
 */
public final class PortBinding {
    private static final Pattern BIT_RANGE = Pattern.compile("(.+)\\[(\\d{1,5})(?::(\\d{1,5}))?]");

    private final Signature golden;
    private final Signature kernel;
    private final Map<String, String> unused;
    private final Set<String> boundArguments = new LinkedHashSet<>();
    private final List<List<Slot>> slots = new ArrayList<>();
    private final List<Integer> memories;
    private final List<Integer> streams;
    private final List<Integer> results;

    /** Bits of a kernel's argument, which take a golden's argument or, if that is -1, a constant. */
    private record Slot(int lowBit, int width, ScalarType type, int argument, BigInteger constant) {}

    /** {@code bind} has the kernel's names as keys, and the golden's names or numbers as values. */
    public PortBinding(Signature golden, Signature kernel, Map<String, String> bind) {
        this.golden = golden;
        this.kernel = kernel;
        unused = new LinkedHashMap<>(bind);
        List<String> targets = new ArrayList<>();
        for (Port.Argument port : kernel.arguments()) {
            port.type().leaves().forEach(leaf -> targets.add(port.name() + leaf.path()));
        }
        kernel.ports().forEach(port -> targets.add(port.name()));
        for (String name : bind.keySet()) {
            Matcher range = BIT_RANGE.matcher(name);
            if (!targets.contains(name) && !(range.matches() && targets.contains(range.group(1)))) {
                throw Names.unknown(
                                "port or field",
                                name,
                                targets.stream().distinct().toList())
                        .at("bind");
            }
        }
        for (Port.Argument port : kernel.arguments()) {
            List<Slot> parts = new ArrayList<>();
            port.type().leaves().forEach(leaf -> parts.addAll(slotsOf(port.name() + leaf.path(), leaf)));
            slots.add(parts);
        }
        memories = positions(golden.memories(), kernel.memories());
        streams = positions(golden.streams(), kernel.streams());
        results = positions(golden.results(), kernel.results());
        requireNothingLeft();
    }

    /** The kernel's C++ as an implementation of the golden's ports. */
    public Implementation around(Implementation compiled) {
        return new Implementation() {
            @Override
            public String name() {
                return compiled.name();
            }

            @Override
            public Optional<Path> library() {
                return compiled.library();
            }

            @Override
            public Map<String, String> provenance() {
                return compiled.provenance();
            }

            @Override
            public boolean checks(Fault.Kind fault) {
                return compiled.checks(fault);
            }

            @Override
            public List<Outcome> run(List<Case> cases) {
                return compiled
                        .run(cases.stream().map(PortBinding.this::forKernel).toList())
                        .stream()
                        .map(PortBinding.this::forGolden)
                        .toList();
            }

            @Override
            public Optional<Implementation> secondBuild() {
                return compiled.secondBuild().map(PortBinding.this::around);
            }

            @Override
            public void close() {
                compiled.close();
            }
        };
    }

    private List<Slot> slotsOf(String path, Leaf leaf) {
        List<Slot> parts = new ArrayList<>();
        BigInteger covered = BigInteger.ZERO;
        for (String name : List.copyOf(unused.keySet())) {
            Matcher range = BIT_RANGE.matcher(name);
            if (range.matches() && range.group(1).equals(path)) {
                int high = Integer.parseInt(range.group(2));
                int low = range.group(3) == null ? high : Integer.parseInt(range.group(3));
                BigInteger mask = BigInteger.ONE.shiftLeft(high + 1).subtract(BigInteger.ONE.shiftLeft(low));
                if (high < low || high >= leaf.width() || covered.and(mask).signum() != 0) {
                    throw new BadInputException("bind: " + name + " must be [HIGH:LOW] within " + leaf.width()
                            + " bits, and overlap no other range");
                }
                covered = covered.or(mask);
                parts.add(slot(
                        name, leaf.lowBit() + low, high - low + 1, leaf.type(), String.valueOf(unused.remove(name))));
            }
        }
        if (parts.isEmpty()) {
            String own = path.substring(path.lastIndexOf('.') + 1);
            String source = unused.containsKey(path) ? unused.remove(path) : own;
            if (source.equals(own) && !golden.arguments().has(own)) {
                throw unbound("the kernel's " + path, path + ": NAME, or a number");
            }
            parts.add(slot(path, leaf.lowBit(), leaf.width(), leaf.type(), source));
        }
        return parts;
    }

    private Slot slot(String target, int lowBit, int width, ScalarType type, String source) {
        if (source.matches("-?\\d+|0x\\p{XDigit}+")) {
            BigInteger number =
                    source.startsWith("0x") ? new BigInteger(source.substring(2), 16) : new BigInteger(source);
            return new Slot(lowBit, width, type, -1, type.isFloat() ? type.floatBits(number.doubleValue()) : number);
        }
        try {
            boundArguments.add(source);
            return new Slot(lowBit, width, type, golden.arguments().positionOf(source), BigInteger.ZERO);
        } catch (BadInputException problem) {
            throw problem.at("bind: " + target);
        }
    }

    /** For each of the golden's ports, the position of the kernel's that it is. */
    private List<Integer> positions(PortList<?> wanted, PortList<?> offered) {
        Map<String, Integer> byGoldenName = new LinkedHashMap<>();
        for (Port port : offered) {
            boolean alsoArgument = kernel.arguments().has(port.name());
            String name = !alsoArgument && unused.containsKey(port.name()) ? unused.remove(port.name()) : port.name();
            if (!wanted.has(name) && !alsoArgument) {
                throw unbound(
                        "the kernel's " + port.name(),
                        port.name() + ": NAME, with one of "
                                + wanted.stream().map(Port::name).toList());
            }
            if (wanted.has(name) && wanted.named(name).wordBits() != port.wordBits()) {
                throw new BadInputException(
                        "bind: " + port.name() + " has elements of " + port.wordBits() + " bits, but the golden's "
                                + name + " has " + wanted.named(name).wordBits() + "; set the golden's widths with -D");
            }
            if (byGoldenName.put(name, offered.positionOf(port.name())) != null) {
                throw new BadInputException("bind: more than one of the kernel's ports is bound to " + name);
            }
        }
        List<Integer> positions = new ArrayList<>();
        for (Port port : wanted) {
            Integer position = byGoldenName.get(port.name());
            if (position == null) {
                throw unbound("the golden's " + port.name(), "PORT: " + port.name());
            }
            positions.add(position);
        }
        return positions;
    }

    private void requireNothingLeft() {
        for (Port.Argument port : golden.arguments()) {
            if (!boundArguments.contains(port.name())) {
                throw unbound("the golden's " + port.name(), "FIELD: " + port.name());
            }
        }
        if (!unused.isEmpty()) {
            throw new BadInputException(
                    "bind: " + unused.keySet().iterator().next() + " is also bound by its fields or bit ranges");
        }
    }

    private static BadInputException unbound(String what, String line) {
        return new BadInputException(
                what + " is unbound. Under bind: in the project file, or with --bind, add " + line);
    }

    private Case forKernel(Case call) {
        List<Value> values = new ArrayList<>();
        for (int i = 0; i < slots.size(); i++) {
            MemoryImage word =
                    MemoryImage.zeros(kernel.arguments().get(i).type().bits(), 1);
            slots.get(i).forEach(slot -> word.setWideBits(0, slot.lowBit(), slot.width(), valueOf(slot, call)));
            values.add(new Value.Bits(word.word(0)));
        }
        return new Case(
                call.name(),
                new Arguments(kernel.arguments(), values),
                scattered(call.memories(), memories),
                scattered(call.streams(), streams),
                call.continues(),
                null);
    }

    private BigInteger valueOf(Slot slot, Case call) {
        if (slot.argument() < 0) {
            return slot.constant();
        }
        ScalarType source = golden.arguments().get(slot.argument()).type();
        BigInteger code = call.arguments().code(slot.argument());
        return source.isFloat() && slot.type().isFloat() ? slot.type().floatBits(source.realOf(code)) : code;
    }

    private Outcome forGolden(Outcome outcome) {
        if (!(outcome instanceof Outcome.Completed done)) {
            return outcome;
        }
        Map<String, BusTraffic> bus = new LinkedHashMap<>();
        for (int i = 0; i < memories.size(); i++) {
            BusTraffic traffic =
                    done.bus().get(kernel.memories().get(memories.get(i)).name());
            if (traffic != null && golden.memories().get(i).countsTraffic()) {
                bus.put(golden.memories().get(i).name(), traffic);
            }
        }
        return new Outcome.Completed(
                memories.stream().map(done.memories()::get).toList(),
                streams.stream().map(done.streams()::get).toList(),
                results.stream().map(done.results()::get).toList(),
                bus);
    }

    private static List<MemoryImage> scattered(List<MemoryImage> images, List<Integer> positions) {
        List<MemoryImage> ordered = new ArrayList<>(images);
        for (int i = 0; i < images.size(); i++) {
            ordered.set(positions.get(i), images.get(i));
        }
        return ordered;
    }
}
