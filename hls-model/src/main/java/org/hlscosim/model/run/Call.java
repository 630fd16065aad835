package org.hlscosim.model.run;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hlscosim.axi.BusTraffic;
import org.hlscosim.axi.Fault;
import org.hlscosim.axi.MAxiMaster;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.port.Value;

/** A case while a golden runs it: the arguments, and ports onto private copies of the memories and streams. */
public final class Call {
    private final Signature signature;
    private final Arguments arguments;
    private final TypedPorts ports;
    private final List<MemoryImage> memories = new ArrayList<>();
    private final List<MAxiMaster> buses = new ArrayList<>();
    private final List<Fifo> streams = new ArrayList<>();
    private final Map<String, BigInteger> results = new HashMap<>();

    private Call(Signature signature, Case given) {
        this.signature = signature;
        this.arguments = given.arguments();
        this.ports = new TypedPorts(signature, this, memories);
        for (int i = 0; i < signature.memories().size(); i++) {
            MemoryImage copy = given.memories().get(i).copy();
            memories.add(copy);
            buses.add(new MAxiMaster(signature.memories().get(i).name(), copy));
        }
        for (int i = 0; i < signature.streams().size(); i++) {
            streams.add(
                    new Fifo(signature.streams().get(i).name(), given.streams().get(i)));
        }
    }

    /** Runs one case on a golden. A fault becomes {@link Outcome.Refused}; any other exception passes through. */
    public static Outcome run(Golden golden, Signature signature, Case given) {
        if (!given.continues()) {
            golden.reset();
        }
        Call call = new Call(signature, given);
        try {
            golden.run(call);
            // An argument that the golden never read must still not reach C++ cut to fit.
            given.arguments().requireInRange();
        } catch (Fault fault) {
            return new Outcome.Refused(fault.kind(), fault.reason());
        }
        return call.completed();
    }

    public Arguments arguments() {
        return arguments;
    }

    /** The ports as elements of their C++ types. */
    public TypedPorts ports() {
        return ports;
    }

    /** The m_axi port onto a memory. */
    public MAxiMaster bus(String memory) {
        return buses.get(signature.memories().positionOf(memory));
    }

    public Fifo stream(String name) {
        return streams.get(signature.streams().positionOf(name));
    }

    /** Sets a result of an ap type, casting as a C++ assignment would. */
    public void setResult(String name, Fixed value) {
        results.put(
                name,
                value.castTo(signature.results().named(name).type().storage()).bits());
    }

    /** Sets a result to a value that is legal for its type. */
    public void setResult(String name, Value value) {
        Port.Result port = signature.results().named(name);
        BigInteger code = port.type().codeOf(value);
        if (code == null) {
            throw new IllegalArgumentException("result " + name + " = " + value + " is outside "
                    + port.type().range());
        }
        results.put(name, port.type().storage().fromBits(code).bits());
    }

    private Outcome completed() {
        Map<String, BusTraffic> traffic = new HashMap<>();
        for (int i = 0; i < buses.size(); i++) {
            Port.Memory port = signature.memories().get(i);
            if (port.countsTraffic()) {
                traffic.put(port.name(), buses.get(i).traffic());
            }
        }
        List<MemoryImage> left = new ArrayList<>();
        for (Fifo stream : streams) {
            left.add(stream.contents());
        }
        List<BigInteger> patterns = new ArrayList<>();
        for (Port.Result port : signature.results()) {
            BigInteger pattern = results.containsKey(port.name()) ? results.get(port.name()) : ports.resultOf(port);
            if (pattern == null) {
                throw new IllegalStateException("the golden did not set the result " + port.name());
            }
            patterns.add(pattern);
        }
        return new Outcome.Completed(memories, left, patterns, traffic);
    }
}
