package org.hlscosim.model.port;

import java.util.List;
import java.util.Map;

/** All the ports of a configured kernel. */
public final class Signature {
    private final List<Port> ports;
    private final Map<String, PortLayout> layouts;
    private final PortList<Port.Argument> arguments;
    private final PortList<Port.Result> results;
    private final PortList<Port.Memory> memories;
    private final PortList<Port.Stream> streams;

    public Signature(List<? extends Port> ports) {
        this(ports, Map.of());
    }

    /** Ports of which the memories and streams in {@code layouts} hold one typed element a word. */
    public Signature(List<? extends Port> ports, Map<String, PortLayout> layouts) {
        this.layouts = Map.copyOf(layouts);
        this.ports = List.copyOf(ports);
        arguments = new PortList<>("argument", Port.Argument.class, this.ports);
        results = new PortList<>("result", Port.Result.class, this.ports);
        memories = new PortList<>("memory", Port.Memory.class, this.ports);
        streams = new PortList<>("stream", Port.Stream.class, this.ports);
    }

    public static Signature of(Port... ports) {
        return new Signature(List.of(ports));
    }

    /** Every port, in declaration order. */
    public List<Port> ports() {
        return ports;
    }

    public Map<String, PortLayout> layouts() {
        return layouts;
    }

    public PortList<Port.Argument> arguments() {
        return arguments;
    }

    public PortList<Port.Result> results() {
        return results;
    }

    public PortList<Port.Memory> memories() {
        return memories;
    }

    public PortList<Port.Stream> streams() {
        return streams;
    }
}
