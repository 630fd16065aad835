package org.hlscosim.cosim.rtl.bench;

import java.io.Serializable;
import java.util.function.Function;

/** The master of one s_axilite port. Each access runs the clock until it is complete. */
public record LitePort(
        Handshake aw,
        Pin awAddress,
        Handshake w,
        Pin wData,
        Pin wStrobe,
        Handshake b,
        Handshake ar,
        Pin arAddress,
        Handshake r,
        Pin rData)
        implements Serializable {
    /** Our signal of a channel, and the kernel's. */
    public record Handshake(Pin ours, Pin theirs) implements Serializable {
        void complete(Call call) {
            call.model.set(ours, true);
            call.cycle();
            call.waitFor(theirs);
            call.model.set(ours, false);
        }
    }

    /** From the port's pins by the end of their names, such as {@code AWADDR}. */
    public static LitePort of(Function<String, Pin> pin) {
        return new LitePort(
                new Handshake(pin.apply("AWVALID"), pin.apply("AWREADY")),
                pin.apply("AWADDR"),
                new Handshake(pin.apply("WVALID"), pin.apply("WREADY")),
                pin.apply("WDATA"),
                pin.apply("WSTRB"),
                new Handshake(pin.apply("BREADY"), pin.apply("BVALID")),
                new Handshake(pin.apply("ARVALID"), pin.apply("ARREADY")),
                pin.apply("ARADDR"),
                new Handshake(pin.apply("RREADY"), pin.apply("RVALID")),
                pin.apply("RDATA"));
    }

    /** Returns the cycle in which the data was taken. */
    long write(Call call, int offset, int value) {
        Model model = call.model;
        model.set(awAddress, offset);
        model.set(wData, Integer.toUnsignedLong(value));
        model.set(wStrobe, 0xf);
        model.set(aw.ours(), true);
        model.set(w.ours(), true);
        long taken = 0;
        while (model.isHigh(aw.ours()) || model.isHigh(w.ours())) {
            call.requireProgress((model.isHigh(aw.ours()) ? aw : w).theirs().name());
            call.cycle();
            taken = model.isHigh(w.ours()) ? call.cycles : taken;
            model.set(aw.ours(), model.isHigh(aw.ours()) && !model.isHigh(aw.theirs()));
            model.set(w.ours(), model.isHigh(w.ours()) && !model.isHigh(w.theirs()));
        }
        b.complete(call);
        call.noteTransfer();
        return taken;
    }

    int read(Call call, int offset) {
        call.model.set(arAddress, offset);
        ar.complete(call);
        r.complete(call);
        return (int) call.model.get(rData);
    }
}
