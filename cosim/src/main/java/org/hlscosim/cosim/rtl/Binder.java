package org.hlscosim.cosim.rtl;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.cosim.rtl.bench.Channel;
import org.hlscosim.cosim.rtl.bench.Conditions;
import org.hlscosim.cosim.rtl.bench.Control;
import org.hlscosim.cosim.rtl.bench.Pin;
import org.hlscosim.cosim.rtl.bench.Plan;
import org.hlscosim.cosim.rtl.bench.Ram;
import org.hlscosim.cosim.rtl.bench.Register;
import org.hlscosim.cosim.rtl.bench.Scalar;
import org.hlscosim.cosim.rtl.bench.Wiring;
import org.hlscosim.cosim.rtl.bench.Words;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.Signature;

/** Finds, by Vitis's names, the interface of each port of a signature. Nothing may be left over on either side. */
final class Binder {
    /** What Vitis adds to a name that clashes, and what its older releases add to an ap type's. */
    private static final List<String> SUFFIXES = List.of("", "_r", "_V", "_V_V", "_offset");

    /** Pins that belong to no argument, and may stay low or unread. */
    private static final String UNUSED =
            "ap_idle|ap_local_\\w+|event_\\w+|stall_\\w+|[ms]_axi_\\w+_(\\w+USER|[RB]RESP)" + "|\\w+_ap_ack";

    private final Slots slots;
    private final PinList pins;
    private final RegisterMap registers;
    private final Bundles bundles;
    private final List<Wiring> wirings = new ArrayList<>();

    Binder(Slots slots, Sources sources, PinList pins) {
        this.slots = slots;
        this.pins = pins;
        registers = new RegisterMap(sources, pins);
        bundles = new Bundles(sources, pins, registers);
    }

    Plan plan(Conditions conditions, boolean showsOutput) {
        Control control = Control.of(pins::input, pins::output, registers.control());
        if (control.start().exists()) {
            pins.required("ap_done");
        }
        List<Port> ports = slots.ports();
        List<String> absent = new ArrayList<>();
        for (int slot = 0; slot < ports.size(); slot++) {
            Port port = ports.get(slot);
            if (!bind(port, slot) && !isBoundOtherwise(port) && !absent.contains(port.name())) {
                absent.add(port.name());
            }
        }
        wirings.addAll(bundles.wirings());
        List<String> surplus = new ArrayList<>(registers.unclaimed().keySet());
        pins.unclaimed().stream().filter(name -> !name.matches(UNUSED)).forEach(surplus::add);
        if (!absent.isEmpty() || !surplus.isEmpty()) {
            throw new BadInputException((listed("no port or register is found for ", absent)
                            + listed("nothing in the C++ matches ", surplus))
                    .substring(2));
        }
        return new Plan(pins.units(), control, wirings, conditions, showsOutput);
    }

    private static String listed(String complaint, List<String> names) {
        return names.isEmpty() ? "" : "; " + complaint + String.join(", ", names);
    }

    /** A reference that the kernel only reads, or only writes, has one half in hardware. */
    private boolean isBoundOtherwise(Port port) {
        Signature signature = slots.signature();
        if (port instanceof Port.Argument && signature.results().has(port.name())) {
            return true;
        }
        if (!(port instanceof Port.Result) || !signature.arguments().has(port.name())) {
            return false;
        }
        int argument = signature.arguments().positionOf(port.name());
        return wirings.stream()
                .anyMatch(wiring ->
                        (wiring instanceof Scalar.Input pin && pin.words().slot() == argument)
                                || (wiring instanceof Register.Input register
                                        && register.words().slot() == argument));
    }

    private boolean bind(Port port, int slot) {
        String base = port.name().equals(Port.RETURN)
                ? "ap_return"
                : port.name().replace('[', '_').replace("]", "");
        for (String suffix : SUFFIXES) {
            if (bind(port, slot, base + suffix)) {
                return true;
            }
        }
        return port instanceof Port.Memory && (bindElements(port, slot, base) || bundles.bindUnmoved(port, slot));
    }

    private boolean bind(Port port, int slot, String name) {
        if (port instanceof Port.Stream) {
            return bindChannel(port, slot, name);
        }
        if (port instanceof Port.Memory
                && (bindRam(port, slot, name)
                        || bindChannel(port, slot, name)
                        || bundles.bindPointer(port, slots.leaves(port), slot, name))) {
            return true;
        }
        return bindValue(port, slot, 0, name);
    }

    /** An array that is partitioned completely. */
    private boolean bindElements(Port port, int slot, String name) {
        int elements = 0;
        while (bindValue(port, slot, elements, name + "_" + elements)) {
            elements++;
        }
        return elements > 0;
    }

    private boolean bindValue(Port port, int slot, int word, String name) {
        int before = wirings.size();
        for (String half : port instanceof Port.Result ? List.<String>of() : List.of(name, name + "_i")) {
            Register register = registers.unclaimed().get(half);
            Pin pin = pins.input(half);
            if (register != null && register.isInput()) {
                registers.unclaimed().remove(half);
                wirings.add(new Register.Input(words(port, slot, word, half, register.width()), register));
            } else if (pin.exists()) {
                wirings.add(new Scalar.Input(
                        words(port, slot, word, half, pin.width()), pin, pins.input(half + "_ap_vld")));
            }
        }
        for (String half : port instanceof Port.Argument ? List.<String>of() : List.of(name, name + "_o")) {
            Register register = registers.unclaimed().get(half);
            Pin pin = pins.output(half);
            if (register != null && !register.isInput()) {
                registers.unclaimed().remove(half);
                wirings.add(new Register.Output(words(port, slot, word, half, register.width()), register));
            } else if (pin.exists()) {
                Words words = words(port, slot, word, half, pin.width());
                wirings.add(new Scalar.Output(words, pin, pins.output(half + "_ap_vld"), pins.input(half + "_ap_ack")));
            }
        }
        return wirings.size() > before;
    }

    /** A whole array may be reshaped into one value, and an enum may travel in the int that C++ gives it. */
    private Words words(Port port, int slot, int word, String name, int width) {
        if (port instanceof Port.Memory && word == 0 && width % port.wordBits() == 0) {
            return new Words(slot, 0, width / port.wordBits());
        }
        List<Leaf> leaves = slots.leaves(port);
        boolean isEnum = leaves.size() == 1 && !leaves.get(0).type().names().isEmpty();
        requireWidth(port, name, width, port.wordBits(), isEnum ? Integer.SIZE : port.wordBits());
        return new Words(slot, word, 1);
    }

    private boolean bindRam(Port port, int slot, String name) {
        List<Ram.Access> accesses = new ArrayList<>();
        for (int i = 0; pins.has(name + "_address" + i); i++) {
            Ram.Access access = new Ram.Access(
                    pins.output(name + "_address" + i),
                    pins.required(name + "_ce" + i),
                    pins.output(name + "_we" + i),
                    pins.output(name + "_d" + i),
                    pins.input(name + "_q" + i));
            for (Pin data : List.of(access.data(), access.read())) {
                if (data.exists()) {
                    requireWidth(port, data.name(), data.width(), port.wordBits(), port.wordBits());
                }
            }
            if (access.write().width() > 1) {
                throw new BadInputException(access.write().name() + " enables single bytes, which is unsupported");
            }
            accesses.add(access);
        }
        return !accesses.isEmpty() && wirings.add(new Ram(port.name(), slot, accesses));
    }

    private boolean bindChannel(Port port, int slot, String name) {
        boolean isArray = port instanceof Port.Memory;
        if (pins.has(name + "_TVALID")) {
            Pin valid = pins.required(name + "_TVALID");
            Pin ready = pins.required(name + "_TREADY");
            boolean in = valid.isInput();
            List<Channel.Field> fields = streamFields(port, name);
            return wirings.add(
                    new Channel(port.name(), slot, isArray, in, in ? valid : ready, in ? ready : valid, fields));
        }
        boolean in = pins.has(name + "_dout");
        if (!in && !pins.has(name + "_din")) {
            return false;
        }
        Pin data = pins.required(name + (in ? "_dout" : "_din"));
        requireWidth(port, data.name(), data.width(), port.wordBits(), port.wordBits());
        return wirings.add(new Channel(
                port.name(),
                slot,
                isArray,
                in,
                pins.required(name + (in ? "_empty_n" : "_full_n")),
                pins.required(name + (in ? "_read" : "_write")),
                List.of(new Channel.Field(data, 0, port.wordBits()))));
    }

    private List<Channel.Field> streamFields(Port port, String name) {
        List<Channel.Field> fields = new ArrayList<>();
        List<Leaf> leaves = slots.leaves(port);
        int dataBits = port.wordBits();
        for (Leaf leaf : leaves.stream().filter(Leaf::sideChannel).toList()) {
            dataBits = Math.min(dataBits, leaf.lowBit());
            String signal = name + "_T" + leaf.path().substring(1).toUpperCase(Locale.ROOT);
            if (pins.has(signal)) {
                Pin pin = pins.required(signal);
                requireWidth(port, signal, pin.width(), leaf.width(), leaf.width());
                fields.add(new Channel.Field(pin, leaf.lowBit(), leaf.width()));
            }
        }
        Pin data = pins.required(name + "_TDATA");
        // A number is padded at its top. A struct may be padded between its members, where we cannot know.
        boolean isStruct = leaves.size() - fields.size() > 1 && leaves.stream().noneMatch(Leaf::sideChannel);
        int padded = isStruct ? (dataBits + 7) & -Byte.SIZE : MemoryImage.bytesPerWord(dataBits) * Byte.SIZE;
        requireWidth(port, data.name(), data.width(), dataBits, padded);
        fields.add(new Channel.Field(data, 0, dataBits));
        return fields;
    }

    private static void requireWidth(Port port, String name, int width, int least, int most) {
        if (width < least || width > Math.max(least, most)) {
            throw new BadInputException(
                    name + " has " + width + " bits in the Verilog, but " + port.name() + " needs " + least);
        }
    }
}
