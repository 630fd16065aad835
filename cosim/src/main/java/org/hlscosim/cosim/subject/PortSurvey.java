package org.hlscosim.cosim.subject;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.hlscosim.cosim.glue.TopPort;
import org.hlscosim.golden.typed.Extent;
import org.hlscosim.golden.typed.LeafPlan;
import org.hlscosim.golden.typed.PortPlan;
import org.hlscosim.golden.typed.RangeAdvice;
import org.hlscosim.golden.typed.StreamProbe;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.stimulus.Bound;
import org.jspecify.annotations.Nullable;

/** The final plan and direction of each port: what the user and the declarations say, and trial calls for the rest. */
public final class PortSurvey {
    private static final int LONGEST_BY_DEFAULT = 32;

    private final List<TopPort> ports;
    private final Signature signature;
    private final PortPlanner planner;
    private final TrialSide side;
    private final Map<String, PortPlan> plans;
    private final Set<String> unsized = new LinkedHashSet<>();
    private final Set<String> idle = new LinkedHashSet<>();
    private @Nullable StreamProbe probe;

    PortSurvey(List<TopPort> ports, Signature signature, PortPlanner planner, TrialSide side) {
        this.ports = ports;
        this.signature = signature;
        this.planner = planner;
        this.side = side;
        plans = new LinkedHashMap<>(planner.plans());
        boundLengths();
        sizeStreams();
        boundLengths();
        freeLast();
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

    /** Whether a direction and a depth say all that trial calls found out about a port. */
    public boolean isSettled(String name) {
        return !idle.contains(name) && plan(name).extent().keepsStep();
    }

    /** The sizes and the ranges that were worked out, for reports. */
    String summary() {
        StringJoiner text = new StringJoiner("; ");
        for (TopPort port : ports) {
            String name = port.portNames().get(0);
            if (port.isMemory()) {
                text.add(name + "[" + plan(name).extent() + "]");
            } else if (port.sort() == TopPort.Sort.STREAM) {
                if (port.portNames().stream()
                        .allMatch(other -> role(port, other).equals(role(port, name)))) {
                    text.add(port.name() + " " + role(port, name));
                } else {
                    port.portNames().forEach(each -> text.add(each + " " + role(port, each)));
                }
            }
            for (LeafPlan part : port.sort() == TopPort.Sort.RETURNED
                    ? List.<LeafPlan>of()
                    : plan(name).leaves()) {
                if (part.bound() != null && (port.sort() == TopPort.Sort.SCALAR || isLast(part))) {
                    text.add(port.name() + part.leaf().path() + " in " + part.bound());
                }
            }
        }
        return text.toString();
    }

    /** The direction and the size of a memory or a stream, to follow its name. */
    String role(TopPort port, String name) {
        if (port.isMemory()) {
            return (direction(port, name).equals("in") ? "is read" : "is written") + ", and has depth "
                    + plan(name).extent();
        }
        if (idle.contains(name)) {
            return "was not used by trial calls, and is offered " + plan(name).extent();
        }
        return direction(port, name).equals("out")
                ? "is an output"
                : "takes " + plan(name).extent();
    }

    String inputSummary() {
        return planner.inputSummary();
    }

    /** Which ranges would keep the side that trial calls run on from failing, or nothing. */
    String advice(boolean timedOut) {
        return new RangeAdvice(signature, plans, side.impatient().get()).text(timedOut);
    }

    private void sizeStreams() {
        Map<String, Boolean> stated = new LinkedHashMap<>();
        for (TopPort port : ports) {
            for (String name : port.sort() == TopPort.Sort.STREAM ? port.portNames() : List.<String>of()) {
                stated.put(name, !planner.direction(port, name).isEmpty());
                if (!planner.hasDepth(port, name)
                        && !planner.direction(port, name).equals("out")) {
                    unsized.add(name);
                }
            }
        }
        Set<String> inputs = new LinkedHashSet<>();
        stated.forEach((name, hasDirection) -> {
            if (!hasDirection && probe().use(name).isWritten()) {
                plans.put(name, plan(name).withExtent(new Extent("0")));
            } else if (unsized.contains(name)) {
                if (probe().use(name).isWritten()) {
                    throw new BadInputException("--direction " + name
                            + ": trial calls write this stream. If it is also read, give its length with --depth "
                            + name + "=N");
                }
                inputs.add(name);
                if (probe().use(name).isIdle()) {
                    idle.add(name);
                }
            }
        });
        if (!inputs.isEmpty()) {
            StreamLengths.of(inputs, probe(), side, this::isFramed)
                    .forEach((name, extent) -> plans.put(name, plan(name).withExtent(extent)));
        }
    }

    /**
     * A kernel that takes one beat a call sees a packet over many calls, and an array may hold several packets. There
     * TLAST must vary, unless the kernel needs it to stop.
     */
    private void freeLast() {
        for (String name : List.copyOf(plans.keySet())) {
            boolean isStream = signature.streams().has(name);
            if (isFramed(name)
                    && (!isStream || plan(name).extent().toString().matches("(0\\.\\.)?1"))
                    && probe().copes(
                                    side.forRisks(),
                                    List.of(name),
                                    plan -> withLast(
                                            isStream ? plan.withExtent(new Extent("1")) : plan, BigInteger.ZERO))) {
                plans.put(name, withLast(plan(name), BigInteger.ONE));
            }
        }
    }

    private boolean isFramed(String port) {
        return plan(port).leaves().stream().anyMatch(part -> isLast(part) && part.bound() == null);
    }

    private static boolean isLast(LeafPlan part) {
        return part.leaf().sideChannel() && part.leaf().path().endsWith(".last");
    }

    private static PortPlan withLast(PortPlan plan, BigInteger highest) {
        List<LeafPlan> parts = plan.leaves().stream()
                .map(part -> isLast(part) && part.bound() == null
                        ? new LeafPlan(part.leaf(), new Bound(part.leaf().type(), BigInteger.ZERO, highest), List.of())
                        : part)
                .toList();
        return new PortPlan(plan.name(), parts, plan.extent(), plan.userData());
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
            probe = new StreamProbe(signature, Map.copyOf(plans), unsized, side.usual(), side.hasState());
        }
        return probe;
    }
}
