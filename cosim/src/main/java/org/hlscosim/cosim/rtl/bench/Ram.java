package org.hlscosim.cosim.rtl.bench;

import java.io.Serializable;
import java.util.List;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.model.run.Cause;

/** An ap_memory interface: a RAM that gives the old word one cycle after its address. */
public record Ram(String name, int slot, List<Access> ports) implements Wiring {
    /** One of its ports. */
    public record Access(Pin address, Pin enable, Pin write, Pin data, Pin read) implements Serializable {}

    @Override
    public void attach(Call call) {
        call.add(new Server(call, this));
    }

    private static final class Server implements Agent {
        private final Call call;
        private final Model model;
        private final String name;
        private final MemoryImage image;
        private final MemoryImage junk;
        private final Access[] ports;
        private final long[] lastAddresses;

        Server(Call call, Ram ram) {
            this.call = call;
            model = call.model;
            name = ram.name();
            image = call.slots[ram.slot()];
            junk = MemoryImage.of(image.wordBits(), 0xa5a5a5a5a5a5a5a5L);
            ports = ram.ports().toArray(Access[]::new);
            lastAddresses = new long[ports.length];
        }

        @Override
        public boolean tick() {
            boolean enabled = false;
            for (int i = 0; i < ports.length; i++) {
                if (model.isHigh(ports[i].enable())) {
                    enabled = true;
                    read(i);
                }
            }
            for (int i = 0; enabled && i < ports.length; i++) {
                if (model.isHigh(ports[i].enable()) && model.isHigh(ports[i].write())) {
                    write(ports[i]);
                }
            }
            return enabled;
        }

        /** A pipeline reads past the end as it drains, and drops what it gets, so only using the word is a fault. */
        private void read(int index) {
            Access port = ports[index];
            long address = model.get(port.address());
            if (address != lastAddresses[index]) {
                lastAddresses[index] = address;
                call.noteTransfer();
            }
            if (port.read().exists()) {
                boolean inside = address >= 0 && address < image.words();
                model.drive(port.read(), inside ? image : junk, inside ? (int) address : 0, 0, image.wordBits());
            }
        }

        private void write(Access port) {
            long address = model.get(port.address());
            if (address < 0 || address >= image.words()) {
                throw new Stop(
                        Cause.OUT_OF_BOUNDS,
                        "writes " + name + "[" + address + "] in cycle " + call.cycles + "; its depth is "
                                + image.words());
            }
            model.sample(port.data(), image, (int) address, 0, image.wordBits());
        }
    }
}
