package org.hlscosim.model.port;

import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hlscosim.model.input.Names;

/** The ports of one sort, in declaration order. Cases and outcomes list their contents in the same order. */
public final class PortList<P extends Port> extends AbstractList<P> {
    private final String sort;
    private final List<P> ports;
    private final Map<String, Integer> positions = new HashMap<>();

    PortList(String sort, Class<P> type, List<Port> all) {
        this.sort = sort;
        this.ports = all.stream().filter(type::isInstance).map(type::cast).toList();
        for (P port : ports) {
            if (positions.putIfAbsent(port.name(), positions.size()) != null) {
                throw new IllegalArgumentException("there is more than one " + sort + " named " + port.name());
            }
        }
    }

    /** The position of a port. An unknown name is bad input, with the nearest one suggested. */
    public int positionOf(String name) {
        Integer position = positions.get(name);
        if (position == null) {
            throw Names.unknown(sort, name, ports.stream().map(Port::name).toList());
        }
        return position;
    }

    public boolean has(String name) {
        return positions.containsKey(name);
    }

    public P named(String name) {
        return ports.get(positionOf(name));
    }

    @Override
    public P get(int position) {
        return ports.get(position);
    }

    @Override
    public int size() {
        return ports.size();
    }
}
