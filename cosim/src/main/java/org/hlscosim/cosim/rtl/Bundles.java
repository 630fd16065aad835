package org.hlscosim.cosim.rtl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hlscosim.axi.PortOptions;
import org.hlscosim.axi.PortOptions.Limits;
import org.hlscosim.cosim.rtl.bench.Buffers;
import org.hlscosim.cosim.rtl.bench.Buffers.Pointer;
import org.hlscosim.cosim.rtl.bench.Bundle;
import org.hlscosim.cosim.rtl.bench.Pin;
import org.hlscosim.cosim.rtl.bench.Register;
import org.hlscosim.cosim.rtl.bench.Wiring;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.Port;

/** The m_axi ports of a module, and the memories behind them. */
final class Bundles {
    private static final String PREFIX = "m_axi_";

    private final Sources sources;
    private final PinList pins;
    private final RegisterMap registers;
    private final List<String> names;
    private final int addressBits;
    private final List<Pointer> pointers = new ArrayList<>();
    private final Map<String, List<Pointer>> unmoved = new HashMap<>();

    Bundles(Sources sources, PinList pins, RegisterMap registers) {
        this.sources = sources;
        this.pins = pins;
        this.registers = registers;
        names = pins.bundles(PREFIX);
        addressBits = names.stream()
                .mapToInt(name -> widthOfEither(name, "_ARADDR", "_AWADDR"))
                .min()
                .orElse(-1);
    }

    /** A memory whose register or pin has the width of an address. */
    boolean bindPointer(Port port, List<Leaf> leaves, int slot, String name) {
        Register register = registers.unclaimed().get(name);
        if (register != null && register.isInput() && register.width() == addressBits) {
            pointers.add(new Pointer(port.name(), slot, registers.unclaimed().remove(name), Pin.SINK));
        } else if (pins.inputWidth(name) == addressBits) {
            pointers.add(new Pointer(port.name(), slot, null, pins.input(name)));
        } else {
            return false;
        }
        if (leaves.size() > 1
                && (Integer.bitCount(port.wordBits()) != 1 || !leaves.stream().allMatch(Bundles::isAligned))) {
            throw new BadInputException(port.name() + " holds structs that C++ pads, which is unsupported on m_axi");
        }
        return true;
    }

    private static boolean isAligned(Leaf leaf) {
        return leaf.width() >= Byte.SIZE && Integer.bitCount(leaf.width()) == 1 && leaf.lowBit() % leaf.width() == 0;
    }

    /** A memory with {@code offset=off}, on a bundle of its own name. */
    boolean bindUnmoved(Port port, int slot) {
        for (String name : List.of(port.name(), port.name() + "_r")) {
            if (names.contains(name)) {
                unmoved.put(name, List.of(new Pointer(port.name(), slot, null, Pin.SINK)));
                return true;
            }
        }
        return false;
    }

    List<Wiring> wirings() {
        List<Wiring> wirings = new ArrayList<>();
        int widestBeat = 1;
        for (String name : names) {
            PortOptions options = options(name);
            widestBeat = Math.max(widestBeat, options.bytesPerBeat());
            wirings.add(Bundle.of(
                    options,
                    unmoved.getOrDefault(name, List.of()),
                    signal -> pins.input(PREFIX + name + "_" + signal),
                    signal -> pins.output(PREFIX + name + "_" + signal)));
        }
        wirings.add(0, new Buffers(pointers, addressBits, widestBeat));
        return wirings;
    }

    private PortOptions options(String name) {
        int bits = widthOfEither(name, "_RDATA", "_WDATA");
        try {
            return new PortOptions(PREFIX + name, Byte.SIZE, bits, limits(name, "READ"), limits(name, "WRITE"), 0);
        } catch (IllegalArgumentException unsupported) {
            throw new BadInputException(PREFIX + name + ": " + unsupported.getMessage(), unsupported);
        }
    }

    private Limits limits(String name, String direction) {
        // Vitis gives 0 outstanding bursts to a direction that the kernel never uses.
        return new Limits(
                sources.adapterParameter(name, "MAX_" + direction + "_BURST_LENGTH", Limits.DEFAULT.burstBeats()),
                Math.max(
                        1,
                        sources.adapterParameter(
                                name, "NUM_" + direction + "_OUTSTANDING", Limits.DEFAULT.outstanding())));
    }

    private int widthOfEither(String name, String read, String write) {
        return pins.required(PREFIX + name + (pins.has(PREFIX + name + read) ? read : write))
                .width();
    }
}
