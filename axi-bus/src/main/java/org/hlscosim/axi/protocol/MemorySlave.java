package org.hlscosim.axi.protocol;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import org.hlscosim.axi.protocol.AddressSpace.Buffer;
import org.hlscosim.axi.protocol.Wires.DataChannel;

/** An AXI4 slave over an address space. It answers in order, and trusts a checker to have seen each cycle first. */
public final class MemorySlave {
    /** What a read gives outside every buffer. It is not 0, so that a master which uses it goes wrong. */
    private static final byte FILLER = (byte) 0xa5;

    private final AddressSpace space;
    private final Wires wires;
    private final int latency;
    private final Stalls stalls;
    private final Queue<OpenBurst> reads = new ArrayDeque<>();
    private final Queue<OpenBurst> responses = new ArrayDeque<>();
    private final WritePairing writes = new WritePairing(this::store);
    private long nextCycle;

    /** With a {@code latency} of 0, read data and write responses come in the next cycle. */
    public MemorySlave(AddressSpace space, Wires wires, int latency, Stalls stalls) {
        this.space = space;
        this.wires = wires;
        this.latency = latency;
        this.stalls = stalls;
        chooseReadiness();
    }

    /**
     * Takes the transfers of a cycle, and sets the slave's wires for the next.
     *
     * @return false if nothing can happen until the master changes a VALID or a READY, so cycles may be left out
     */
    public boolean step(long cycle) {
        nextCycle = cycle + 1;
        if (wires.ar.transfers()) {
            answerLater(reads, Objects.requireNonNull(wires.ar.command));
        }
        writes.accept(wires);
        if (wires.r.transfers()) {
            wires.r.valid = false;
            reads.element().beat++;
            if (wires.r.last) {
                reads.remove();
            }
        }
        if (wires.b.transfers()) {
            wires.b.valid = false;
            responses.remove();
        }
        if (offers(wires.r, reads)) {
            load(reads.element());
        }
        offers(wires.b, responses);
        chooseReadiness();
        return wires.ar.valid
                || wires.aw.valid
                || wires.w.valid
                || (wires.r.valid ? wires.r.ready : !reads.isEmpty())
                || (wires.b.valid ? wires.b.ready : !responses.isEmpty());
    }

    /** For a port that has gone silent: each channel on which a burst is stuck. */
    public List<String> blockedChannels() {
        List<String> blocked = new ArrayList<>();
        if (wires.r.valid) {
            blocked.add("R is blocked: RREADY stays low for beat " + (reads.element().beat + 1) + " of the read "
                    + reads.element().command);
        }
        OpenBurst write = writes.awaitingData();
        if (write != null) {
            blocked.add(
                    "W is blocked: WVALID stays low for beat " + (write.beat + 1) + " of the write " + write.command);
        }
        if (writes.beatsWithoutAddress() > 0) {
            blocked.add("AW is blocked: AWVALID stays low, though write data has come");
        }
        if (wires.b.valid) {
            blocked.add("B is blocked: BREADY stays low for the write " + responses.element().command);
        }
        return blocked;
    }

    private void chooseReadiness() {
        wires.ar.ready = !stalls.now();
        wires.aw.ready = !stalls.now();
        wires.w.ready = !stalls.now();
    }

    private void answerLater(Queue<OpenBurst> queue, Command command) {
        OpenBurst burst = new OpenBurst(command);
        burst.due = nextCycle + latency;
        queue.add(burst);
    }

    private boolean offers(DataChannel channel, Queue<OpenBurst> queue) {
        OpenBurst burst = queue.peek();
        if (channel.valid || burst == null || burst.due > nextCycle || stalls.now()) {
            return false;
        }
        channel.valid = true;
        channel.id = burst.command.id();
        return true;
    }

    private void load(OpenBurst burst) {
        byte[] data = wires.r.data;
        long start = burst.command.addressOf(burst.beat) & -data.length;
        Buffer buffer = space.touching(start, start + data.length);
        wires.r.last = burst.atLastBeat();
        if (buffer == null || !buffer.holds(start, start + data.length)) {
            Arrays.fill(data, FILLER);
        }
        if (buffer != null) {
            long from = Math.max(start, buffer.base);
            long to = Math.min(start + data.length, buffer.base + buffer.bytes.length);
            System.arraycopy(buffer.bytes, (int) (from - buffer.base), data, (int) (from - start), (int) (to - from));
        }
    }

    private void store(OpenBurst burst, DataChannel beat) {
        long start = burst.command.addressOf(burst.beat) & -beat.data.length;
        Buffer buffer = space.touching(start, start + beat.data.length);
        for (int lane = 0; buffer != null && lane < beat.data.length; lane++) {
            if (beat.strobes(lane)) {
                buffer.bytes[(int) (start - buffer.base) + lane] = beat.data[lane];
            }
        }
        if (burst.atLastBeat()) {
            answerLater(responses, burst.command);
        }
    }
}
