package org.hlscosim.kernels.tilemove;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.hlscosim.axi.Fault;
import org.hlscosim.axi.MAxiMaster;
import org.hlscosim.axi.tile.TileAddress;
import org.hlscosim.axi.tile.TilePort;
import org.hlscosim.model.ElementMap;
import org.hlscosim.model.run.Case;

/** Names the elements that a call leaves in a word, each with the index that chose it. */
record TileElements(TileConfig config) implements ElementMap {
    /** A scatter can be inverted only as a whole, and a report asks about many words of one case in turn. */
    private static final ThreadLocal<Written> LATEST = new ThreadLocal<>();

    /** The names of a case's results, by the address of their lowest bit. */
    private record Written(Case call, TileConfig config, NavigableMap<Long, String> names) {}

    @Override
    @SuppressWarnings("ReferenceEquality") // Equal cases would do, but comparing their images costs as much again.
    public List<Field> fieldsIn(Case call, String port, int word) {
        Written written = LATEST.get();
        if (written == null || written.call() != call || !written.config().equals(config)) {
            written = new Written(call, config, resultsOf(call));
            LATEST.set(written);
        }
        int bits = config.data().bits();
        long start = (long) word * config.wordBits();
        List<Field> fields = new ArrayList<>();
        written.names().subMap(start - start % bits, start + config.wordBits()).forEach((bit, name) -> {
            if (bits > config.wordBits()) {
                fields.add(Field.raw(name + (bit == start ? ", low half" : ", high half"), 0, config.wordBits()));
            } else {
                fields.add(Field.raw(name, (int) (bit - start), bits));
            }
        });
        return fields;
    }

    /** Every read comes before the first write, so only results can spoil one another. */
    @Override
    public boolean overwritesOperands(Case call) {
        NavigableMap<Long, String> names = resultsOf(call);
        long end = 0;
        for (long bit : names.keySet()) {
            if (bit < end) {
                return true;
            }
            end = bit + config.data().bits();
        }
        return !names.isEmpty()
                && names.size() < TileCommand.decode(call.arguments(), config).elements();
    }

    private NavigableMap<Long, String> resultsOf(Case call) {
        NavigableMap<Long, String> names = new TreeMap<>();
        try {
            TileCommand command = TileCommand.decode(call.arguments(), config);
            if (command.op() == Op.COPY) {
                for (int i = 0; i < command.elements(); i++) {
                    names.put(storedAt(command, i), Region.DESTINATION + command.position(i));
                }
                return names;
            }
            MAxiMaster mem =
                    new MAxiMaster(TileMoveDesign.MEMORY, call.memories().get(0));
            long[] indices = command.load(new TilePort(mem, config.index()), command.index());
            for (int i = 0; i < indices.length; i++) {
                String index = command.describeIndex(i, indices[i], config.index());
                if (command.op().gathers()) {
                    names.put(storedAt(command, i), Region.DESTINATION + command.position(i) + " gathered by " + index);
                } else {
                    TileAddress target =
                            config.target(command.op(), command.destination().base(), indices[i]);
                    names.put(bitAddress(target), Region.SOURCE + command.position(i) + " scattered by " + index);
                }
            }
            return names;
        } catch (Fault illegal) {
            // A recording may give results for a call that has none.
            return new TreeMap<>();
        }
    }

    private long storedAt(TileCommand command, int element) {
        int columns = command.columns();
        return bitAddress(command.destination().element(element / columns, element % columns, config.data()));
    }

    private static long bitAddress(TileAddress address) {
        return address.byteAddress() * Byte.SIZE + (address.highNibble() ? Byte.SIZE / 2 : 0);
    }
}
