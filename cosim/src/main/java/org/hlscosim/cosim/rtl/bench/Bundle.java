package org.hlscosim.cosim.rtl.bench;

import java.io.Serializable;
import java.util.List;
import java.util.function.Function;
import org.hlscosim.axi.PortOptions;
import org.hlscosim.axi.protocol.AddressSpace;
import org.hlscosim.axi.protocol.Command;
import org.hlscosim.axi.protocol.MemorySlave;
import org.hlscosim.axi.protocol.ProtocolChecker;
import org.hlscosim.axi.protocol.Wires;

/**
 * One m_axi port, served by the memory slave under the protocol checker.
 *
 * @param unmoved the memories with {@code offset=off}, which lie at address 0 of this port alone
 */
public record Bundle(
        PortOptions options,
        List<Buffers.Pointer> unmoved,
        AddressPins ar,
        AddressPins aw,
        DataPins w,
        DataPins r,
        DataPins b)
        implements Wiring {
    /** The pins of AR or AW. */
    public record AddressPins(
            Pin valid,
            Pin ready,
            Pin address,
            Pin length,
            Pin size,
            Pin type,
            Pin id,
            Pin cache,
            Pin lock,
            Pin protection,
            Pin quality,
            Pin region)
            implements Serializable {
        static AddressPins of(String channel, Function<String, Pin> input, Function<String, Pin> output) {
            Function<String, Pin> pin = name -> output.apply(channel + name);
            return new AddressPins(
                    pin.apply("VALID"),
                    input.apply(channel + "READY"),
                    pin.apply("ADDR"),
                    pin.apply("LEN"),
                    pin.apply("SIZE"),
                    pin.apply("BURST"),
                    pin.apply("ID"),
                    pin.apply("CACHE"),
                    pin.apply("LOCK"),
                    pin.apply("PROT"),
                    pin.apply("QOS"),
                    pin.apply("REGION"));
        }

        void sample(Model model, Wires.AddressChannel channel) {
            channel.valid = model.isHigh(valid);
            if (channel.valid) {
                long attributes = model.get(lock) << 12
                        | model.get(protection) << 8
                        | model.get(quality) << 4
                        | model.get(region);
                channel.command = new Command(
                        model.get(address),
                        (int) model.get(length) + 1,
                        (int) model.get(size),
                        (int) model.get(type),
                        (int) model.get(id),
                        (int) model.get(cache),
                        (int) attributes);
            }
        }
    }

    /** The pins of W, R or B. */
    public record DataPins(Pin valid, Pin ready, Pin data, Pin strobe, Pin last, Pin id) implements Serializable {
        static DataPins of(String channel, Function<String, Pin> sent, Function<String, Pin> returned) {
            Function<String, Pin> pin = name -> sent.apply(channel + name);
            return new DataPins(
                    pin.apply("VALID"),
                    returned.apply(channel + "READY"),
                    pin.apply("DATA"),
                    pin.apply("STRB"),
                    pin.apply("LAST"),
                    pin.apply("ID"));
        }
    }

    /** From the port's pins by the end of their names, such as {@code ARADDR}. */
    public static Bundle of(
            PortOptions options,
            List<Buffers.Pointer> unmoved,
            Function<String, Pin> input,
            Function<String, Pin> output) {
        return new Bundle(
                options,
                unmoved,
                AddressPins.of("AR", input, output),
                AddressPins.of("AW", input, output),
                DataPins.of("W", output, input),
                DataPins.of("R", input, output),
                DataPins.of("B", input, output));
    }

    @Override
    public void attach(Call call) {
        AddressSpace space = new AddressSpace();
        call.buffers.forEach(space::add);
        unmoved.forEach(memory -> space.add(Buffers.map(call, memory.name(), memory.slot(), 0)));
        call.add(new Server(call, space));
    }

    private final class Server implements Agent {
        private static final int CYCLES_TO_REACT = 16;

        private final Call call;
        private final Model model;
        private final Wires wires = new Wires(options.bytesPerBeat());
        private final ProtocolChecker checker;
        private final MemorySlave slave;

        Server(Call call, AddressSpace space) {
            this.call = call;
            model = call.model;
            checker = new ProtocolChecker(options, call.conditions.vitisRules(), space);
            slave = new MemorySlave(space, wires, call.conditions.slaveLatency(), call.newStalls());
            if (call.followsReset) {
                sample();
                checker.observeReset(wires);
            }
            drive();
            call.atDone.add(checker::observeDone);
            call.atEnd.add(checker::observeDone);
        }

        @Override
        public boolean tick() {
            sample();
            checker.observe(wires);
            if (wires.anyTransfer()) {
                call.noteTransfer();
            }
            boolean busy = slave.step(call.cycles);
            drive();
            return busy;
        }

        /** A master that waits for READY hangs just like one that is stuck; raising READY tells them apart. */
        @Override
        public List<String> blocked() {
            List.of(ar.ready(), aw.ready(), w.ready()).forEach(ready -> model.set(ready, true));
            for (int cycle = 0; cycle < CYCLES_TO_REACT; cycle++) {
                model.step(1);
                sample();
                checker.observeAfterSilence(wires);
            }
            return slave.blockedChannels().stream()
                    .map(channel -> options.bundle() + " " + channel)
                    .toList();
        }

        private void sample() {
            ar.sample(model, wires.ar);
            aw.sample(model, wires.aw);
            wires.r.ready = model.isHigh(r.ready());
            wires.b.ready = model.isHigh(b.ready());
            wires.w.valid = model.isHigh(w.valid());
            if (wires.w.valid) {
                model.getBytes(w.data(), wires.w.data);
                model.getBytes(w.strobe(), wires.w.strobe);
                wires.w.last = model.isHigh(w.last());
                wires.w.id = (int) model.get(w.id());
            }
        }

        private void drive() {
            model.set(ar.ready(), wires.ar.ready);
            model.set(aw.ready(), wires.aw.ready);
            model.set(w.ready(), wires.w.ready);
            model.set(r.valid(), wires.r.valid);
            model.set(b.valid(), wires.b.valid);
            model.set(b.id(), wires.b.id);
            if (wires.r.valid) {
                model.setBytes(r.data(), wires.r.data);
                model.set(r.last(), wires.r.last);
                model.set(r.id(), wires.r.id);
            }
        }
    }
}
