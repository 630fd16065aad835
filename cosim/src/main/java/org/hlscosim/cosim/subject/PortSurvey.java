package org.hlscosim.cosim.subject;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.hlscosim.cosim.glue.TopPort;
import org.hlscosim.golden.typed.Extent;
import org.hlscosim.golden.typed.PortPlan;
import org.hlscosim.golden.typed.StreamProbe;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Implementation;
import org.jspecify.annotations.Nullable;

/** The final plan and direction of each port: what the user and the declarations say, and trial calls for the rest. */
public final class PortSurvey {
    private static final int LONGEST_BY_DEFAULT = 32;

    private final List<TopPort> ports;
    private final Signature signature;
    private final PortPlanner planner;
    private final Implementation side;
    private final Map<String, PortPlan> plans;
    private final Set<String> unsized = new LinkedHashSet<>();
    private @Nullable StreamProbe probe;

    PortSurvey(
            List<TopPort> ports,
            Signature signature,
            PortPlanner planner,
            Map<String, PortPlan> declared,
            Implementation side) {
        this.ports = ports;
        this.signature = signature;
        this.planner = planner;
        this.side = side;
        plans = new LinkedHashMap<>(declared);
        boundLengths();
        List<TopPort> streams = ports.stream()
                .filter(port -> port.sort() == TopPort.Sort.STREAM)
                .toList();
        for (TopPort port : streams) {
            port.portNames().stream()
                    .filter(name -> !planner.hasDepth(port, name)
                            && !planner.direction(port, name).equals("out"))
                    .forEach(unsized::add);
        }
        Map<String, Extent> found = new LinkedHashMap<>();
        streams.forEach(port -> port.portNames().forEach(name -> found.put(name, streamExtent(port, name))));
        found.forEach((name, extent) -> plans.put(name, plan(name).withExtent(extent)));
        boundLengths();
    }

    public List<TopPort> ports() {
        return ports;
    }

    public PortPlan plan(String port) {
        return Objects.requireNonNull(plans.get(port));
    }

    Map<String, PortPlan> plans() {
        return plans;
    }

    /** {@code in} or {@code out} for a stream; for a memory also {@code inout}, if the user says so. */
    public String direction(TopPort port, String name) {
        String given = planner.direction(port, name);
        if (!given.isEmpty()) {
            return given;
        }
        if (port.sort() == TopPort.Sort.STREAM) {
            return plan(name).extent().toString().equals("0") ? "out" : "in";
        }
        return port.writable() && probe().isChanged(name) ? "out" : "in";
    }

    /** The sizes and the ranges that were worked out, for reports. */
    String summary() {
        StringJoiner text = new StringJoiner("; ");
        for (TopPort port : ports) {
            String name = port.portNames().get(0);
            if (port.isMemory()) {
                text.add(name + "[" + plan(name).extent() + "]");
            } else if (port.sort() == TopPort.Sort.STREAM) {
                boolean input = direction(port, name).equals("in");
                text.add(port.name() + (input ? " takes " + plan(name).extent() : " is an output"));
            } else if (port.sort() == TopPort.Sort.SCALAR) {
                plan(name).leaves().forEach(leaf -> {
                    if (leaf.bound() != null) {
                        text.add(name + leaf.leaf().path() + " in " + leaf.bound());
                    }
                });
            }
        }
        return text.toString();
    }

    String inputSummary() {
        return planner.inputSummary();
    }

    private Extent streamExtent(TopPort port, String name) {
        boolean stated = !planner.direction(port, name).isEmpty();
        if (!stated && probe().isWritten(name)) {
            return new Extent("0");
        }
        if (!unsized.contains(name)) {
            return plan(name).extent();
        }
        Extent demand = probe().demand(name);
        if (stated && demand.toString().equals("0")) {
            throw new BadInputException(
                    "argument " + name + " is an input stream of unknown length. Give it with --depth " + name + "=N");
        }
        return demand;
    }

    /** An argument that sizes a port, and has no range, would ask for more memory than there is. */
    private void boundLengths() {
        Set<String> lengths = new LinkedHashSet<>();
        plans.values().forEach(plan -> lengths.addAll(plan.extent().arguments()));
        signature
                .arguments()
                .forEach(port ->
                        plans.put(port.name(), plan(port.name()).bounding(lengths::contains, LONGEST_BY_DEFAULT)));
    }

    private StreamProbe probe() {
        if (probe == null) {
            probe = new StreamProbe(signature, Map.copyOf(plans), unsized, side);
        }
        return probe;
    }
}
