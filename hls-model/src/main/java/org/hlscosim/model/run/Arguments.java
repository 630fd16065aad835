package org.hlscosim.model.run;

import java.math.BigInteger;
import java.util.List;
import java.util.StringJoiner;
import org.hlscosim.axi.Fault;
import org.hlscosim.fixedpoint.Fixed;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.PortList;
import org.hlscosim.model.port.Value;

/**
 * The scalar arguments of one case. Reading one that lies outside its range throws an {@code argument} {@link Fault},
 * so a golden orders its faults by the order in which it reads.
 */
public record Arguments(PortList<Port.Argument> ports, List<Value> values) {
    public Arguments {
        values = List.copyOf(values);
        if (values.size() != ports.size()) {
            throw new IllegalArgumentException(values.size() + " values for " + ports.size() + " arguments");
        }
    }

    /** An integer, or an enum's position. An unsigned 64-bit value gives its bits. */
    public long integer(String name) {
        BigInteger code = code(ports.positionOf(name));
        if (code.bitLength() > Long.SIZE - (code.signum() < 0 ? 1 : 0)) {
            throw new IllegalArgumentException(name + " = " + code + " does not fit a long; read it with fixed()");
        }
        return code.longValue();
    }

    public boolean flag(String name) {
        return code(ports.positionOf(name)).signum() != 0;
    }

    /** The member of {@code type} at the argument's position. */
    public <E extends Enum<E>> E choice(String name, Class<E> type) {
        return type.getEnumConstants()[(int) integer(name)];
    }

    /** An argument of any ap type. */
    public Fixed fixed(String name) {
        int position = ports.positionOf(name);
        return ports.get(position).type().storage().fromBits(code(position));
    }

    /** A float or double argument. */
    public double real(String name) {
        int position = ports.positionOf(name);
        return ports.get(position).type().realOf(code(position));
    }

    /** The code of the argument at a position; see {@link org.hlscosim.model.port.ScalarType}. */
    public BigInteger code(int position) {
        Port.Argument port = ports.get(position);
        BigInteger code = port.type().codeOf(values.get(position));
        if (code == null) {
            throw new Fault(
                    Fault.Kind.ARGUMENT,
                    port.name() + " = " + values.get(position) + " is outside its range, "
                            + port.type().range());
        }
        return code;
    }

    public boolean inRange() {
        for (int position = 0; position < values.size(); position++) {
            if (ports.get(position).type().codeOf(values.get(position)) == null) {
                return false;
            }
        }
        return true;
    }

    /** Throws the fault of the first argument that is out of range, used or not. */
    public void requireInRange() {
        for (int position = 0; position < values.size(); position++) {
            code(position);
        }
    }

    /** As in {@code op=sum reduce=false}. */
    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(" ");
        for (int position = 0; position < values.size(); position++) {
            Port.Argument port = ports.get(position);
            text.add(port.name() + "=" + port.type().render(values.get(position)));
        }
        return text.toString();
    }
}
