package org.hlscosim.cosim.subject;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.cosim.glue.TopPort;
import org.hlscosim.cosim.project.PortSettings;
import org.hlscosim.golden.stimulus.ArgumentBounds;
import org.hlscosim.golden.typed.Extent;
import org.hlscosim.golden.typed.LeafPlan;
import org.hlscosim.golden.typed.PortPlan;
import org.hlscosim.golden.typed.UserData;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.stimulus.Bound;
import org.jspecify.annotations.Nullable;

/** Turns declarations and the user's settings into a plan for each port. A stream's length may be left to be probed. */
final class PortPlanner {
    private static final List<String> DIRECTIONS = List.of("in", "out", "inout");

    private final List<TopPort> ports;
    private final List<TopPort> referencePorts;
    private final PortSettings settings;
    private final Map<String, UserData> inputs = new LinkedHashMap<>();

    PortPlanner(List<TopPort> ports, List<TopPort> referencePorts, PortSettings settings) {
        this.ports = ports;
        this.referencePorts = referencePorts;
        this.settings = settings;
        requireKnown("--depth", settings.depths().keySet(), namesOfArraysAndStreams());
        requireKnown("--direction", settings.directions().keySet(), namesOfArraysAndStreams());
        requireKnown("--input", settings.inputs().keySet(), paths(false));
        requireKnown("--arg", settings.ranges().keySet(), paths(true));
        for (String name : settings.ranges().keySet()) {
            if (name.matches(Port.RETURN + "\\b.*")) {
                throw new BadInputException("--arg " + name + ": the returned value is no input, and takes no range");
            }
        }
        requireKnown("--ignore", settings.ignored(), paths(true));
    }

    /** The plans by port. A stream that has neither a depth nor a direction is planned as empty. */
    Map<String, PortPlan> plans() {
        Map<String, PortPlan> plans = new LinkedHashMap<>();
        for (int i = 0; i < ports.size(); i++) {
            TopPort port = ports.get(i);
            for (String name : port.sort() == TopPort.Sort.RETURNED ? List.<String>of() : port.portNames()) {
                Extent extent = extent(i, name);
                plans.put(name, new PortPlan(name, leaves(port), extent, userData(port, extent)));
            }
        }
        Set<String> numbers = new LinkedHashSet<>();
        ports.stream()
                .filter(port -> port.sort() == TopPort.Sort.SCALAR)
                .forEach(port ->
                        port.elements().wordType().leaves().forEach(leaf -> numbers.add(port.name() + leaf.path())));
        plans.values()
                .forEach(plan -> requireKnown(
                        "--depth " + plan.name() + "=" + plan.extent(),
                        plan.extent().arguments(),
                        numbers));
        return plans;
    }

    /** What became of the user's data files, once the plans are made; empty if there are none. */
    String inputSummary() {
        StringJoiner text = new StringJoiner("; ");
        inputs.forEach((port, data) -> text.add(port + ": " + data.summary()));
        return text.toString();
    }

    private @Nullable MemoryImage userData(TopPort port, Extent extent) {
        Path file = settings.inputs().get(port.name());
        if (file == null) {
            return null;
        }
        try {
            UserData data = inputs.computeIfAbsent(
                    port.name(), name -> UserData.read(file, port.elements().wordType()));
            long each = port.isMemory() && extent.toString().matches("\\d+") ? Long.parseLong(extent.toString()) : 0;
            if (each > 0 && data.words().words() % each != 0) {
                throw new BadInputException(file + " holds " + data.words().words() + " elements, but each call takes "
                        + each + "; give a whole number of calls");
            }
            return data.words();
        } catch (BadInputException problem) {
            throw problem.at("--input " + port.name());
        }
    }

    /** What the user said of a stream or memory: {@code in}, {@code out}, {@code inout}, or nothing. */
    String direction(TopPort port, String name) {
        String given = setting(settings.directions(), port, name).toLowerCase(Locale.ROOT);
        if (!given.isEmpty() && !DIRECTIONS.contains(given)) {
            throw Names.unknown("direction", given, DIRECTIONS).at("--direction " + name);
        }
        return given;
    }

    boolean hasDepth(TopPort port, String name) {
        return !setting(settings.depths(), port, name).isEmpty();
    }

    /** Whether neither the user nor its declaration gives the size of a memory or a stream. */
    boolean needsDepth(TopPort port) {
        return !hasDepth(port, port.portNames().get(0))
                && (port.sort() == TopPort.Sort.STREAM
                        || (port.declaredCount() == 0 && port.statedDepth().isEmpty()));
    }

    private static String setting(Map<String, String> values, TopPort port, String name) {
        return values.getOrDefault(name, values.getOrDefault(port.name(), ""));
    }

    private Extent extent(int position, String name) {
        TopPort port = ports.get(position);
        if (port.sort() == TopPort.Sort.SCALAR) {
            return new Extent("1");
        }
        String given = setting(settings.depths(), port, name);
        if (direction(port, name).equals("out") && port.sort() == TopPort.Sort.STREAM) {
            return new Extent("0");
        }
        if (!given.isEmpty() || port.sort() == TopPort.Sort.STREAM) {
            try {
                return new Extent(given.isEmpty() ? "0" : given);
            } catch (BadInputException problem) {
                throw problem.at("--depth " + name);
            }
        }
        for (TopPort side : referencePorts.isEmpty() ? List.of(port) : List.of(port, referencePorts.get(position))) {
            if (side.declaredCount() > 0 || !side.statedDepth().isEmpty()) {
                return new Extent(side.declaredCount() > 0 ? Long.toString(side.declaredCount()) : side.statedDepth());
            }
        }
        throw new BadInputException("argument " + name + " is a pointer of unknown size. Give it with --depth " + name
                + "=N, where N is a number or follows an argument, as in 2*n");
    }

    private List<LeafPlan> leaves(TopPort port) {
        List<LeafPlan> plans = new ArrayList<>();
        for (Leaf leaf : port.elements().wordType().leaves()) {
            List<BigInteger> members = port.elements().enumMembers(plans.size());
            Bound bound = bound(port.name(), leaf);
            if (bound != null && !members.isEmpty() && members.stream().noneMatch(bound::contains)) {
                throw new BadInputException(
                        "--arg " + port.name() + leaf.path() + ": the range holds no member of its enum");
            }
            plans.add(new LeafPlan(leaf, bound, members));
        }
        return plans;
    }

    /** The most specific range that covers a leaf. One for a whole AXI stream is for its data alone. */
    private @Nullable Bound bound(String port, Leaf leaf) {
        String path = port + leaf.path();
        String key = settings.ranges().keySet().stream()
                .filter(name -> name.equals(path)
                        || (!leaf.sideChannel() && (path.startsWith(name + ".") || path.startsWith(name + "["))))
                .max(Comparator.comparingInt(String::length))
                .orElse(null);
        String text = key == null ? null : settings.ranges().get(key);
        try {
            return text == null ? null : ArgumentBounds.bound(leaf.type(), text);
        } catch (BadInputException problem) {
            throw problem.at("--arg " + key + "=" + text);
        }
    }

    private Set<String> namesOfArraysAndStreams() {
        Set<String> names = new LinkedHashSet<>();
        for (TopPort port : ports) {
            if (port.isMemory() || port.sort() == TopPort.Sort.STREAM) {
                names.add(port.name());
                names.addAll(port.portNames());
            }
        }
        return names;
    }

    /** The parameters' names and, if asked, those of every field at every level. */
    private Set<String> paths(boolean withFields) {
        Set<String> names = new LinkedHashSet<>();
        for (TopPort port : ports) {
            names.add(port.name());
            for (Leaf leaf : withFields ? port.elements().wordType().leaves() : List.<Leaf>of()) {
                String path = port.name();
                for (String step : leaf.path().split("(?=[.\\[])", -1)) {
                    path += step;
                    names.add(path);
                }
            }
        }
        return names;
    }

    private static void requireKnown(String flag, Collection<String> given, Set<String> known) {
        for (String name : given) {
            if (!known.contains(name)) {
                throw Names.unknown("argument", name, known.stream().limit(60).toList())
                        .at(flag);
            }
        }
    }
}
