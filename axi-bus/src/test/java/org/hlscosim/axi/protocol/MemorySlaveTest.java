package org.hlscosim.axi.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import org.hlscosim.axi.Burst;
import org.hlscosim.axi.Burst.Direction;
import org.hlscosim.axi.BurstSchedule;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.axi.PortOptions;
import org.hlscosim.axi.PortOptions.Limits;
import org.hlscosim.axi.Request;
import org.hlscosim.axi.protocol.AddressSpace.Buffer;
import org.junit.jupiter.api.Test;

class MemorySlaveTest {
    private static final int BASE = 4000;
    private static final int BYTES = 400;

    @Test
    void servesSplitRequestsUnderTheCheckerAndWithoutStallsKeepsToTheSchedule() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            Limits limits = new Limits(1 << random.nextInt(5), 1 + random.nextInt(4));
            PortOptions port = PortOptions.defaults("gmem", 8)
                    .withPortBits(32 << random.nextInt(6))
                    .withLimits(limits, limits);
            byte[] before = new byte[BYTES];
            random.nextBytes(before);
            Buffer buffer = new Buffer("x", BASE, MemoryImage.readFrom(ByteBuffer.wrap(before), 8, BYTES));
            int first = random.nextInt(BYTES);
            int count = 1 + random.nextInt(BYTES - first);
            int latency = random.nextInt(9);
            int percent = trial % 2 * 40;

            Request read = new Request(Direction.READ, BASE + first, count);
            ByteArrayOutputStream got = new ByteArrayOutputStream();
            long cycles = run(port, buffer, read, latency, new Stalls(trial, percent), got);
            int skipped = (BASE + first) % port.bytesPerBeat();
            assertThat(Arrays.copyOfRange(got.toByteArray(), skipped, skipped + count))
                    .isEqualTo(Arrays.copyOfRange(before, first, first + count));
            BurstSchedule schedule = new BurstSchedule(port, latency);
            long planned = 0;
            for (Burst burst : port.split(read)) {
                planned = schedule.place(burst, 0).answered();
            }
            assertThat(cycles).isBetween(planned, percent == 0 ? planned : Long.MAX_VALUE);

            run(port, buffer, new Request(Direction.WRITE, BASE + first, count), latency, new Stalls(7, percent), got);
            Arrays.fill(before, first, first + count, (byte) 0x5a);
            assertThat(buffer.contents().bytes()).isEqualTo(ByteBuffer.wrap(before));
        }
    }

    /** A master that issues one request as early as it may. Returns the cycle of the last answer. */
    private static long run(
            PortOptions port, Buffer buffer, Request request, int latency, Stalls stalls, ByteArrayOutputStream got) {
        AddressSpace space = new AddressSpace();
        space.add(buffer);
        int bytes = port.bytesPerBeat();
        Wires wires = new Wires(bytes);
        ProtocolChecker checker = new ProtocolChecker(port, true, space);
        MemorySlave slave = new MemorySlave(space, wires, latency, stalls);
        boolean writes = request.direction() == Direction.WRITE;
        Wires.AddressChannel addresses = writes ? wires.aw : wires.ar;
        List<Burst> bursts = port.split(request);
        Queue<Burst> unwritten = new ArrayDeque<>(writes ? bursts : List.of());
        Arrays.fill(wires.w.data, (byte) 0x5a);
        wires.r.ready = true;
        wires.b.ready = true;
        int issued = 0;
        int answered = 0;
        int beat = 0;
        long cycle = 0;
        for (; answered < bursts.size(); cycle++) {
            assertThat(cycle).isLessThan(100_000);
            addresses.valid =
                    issued < bursts.size() && issued - answered < port.read().outstanding();
            if (addresses.valid) {
                Burst next = bursts.get(issued);
                addresses.command = new Command(
                        next.byteAddress(), next.beats(), Integer.numberOfTrailingZeros(bytes), Command.INCR, 0, 3, 0);
            }
            wires.w.valid = !unwritten.isEmpty();
            if (wires.w.valid) {
                BigInteger strobe = request.strobe(unwritten.element().byteAddress() + (long) beat * bytes, bytes);
                for (int i = 0; i < wires.w.strobe.length; i++) {
                    wires.w.strobe[i] = strobe.shiftRight(8 * i).byteValue();
                }
                wires.w.last = beat == unwritten.element().beats() - 1;
            }
            checker.observe(wires);
            issued += addresses.transfers() ? 1 : 0;
            answered += wires.b.transfers() || (wires.r.transfers() && wires.r.last) ? 1 : 0;
            if (wires.r.transfers()) {
                got.writeBytes(wires.r.data);
            }
            if (wires.w.transfers() && ++beat == unwritten.element().beats()) {
                unwritten.remove();
                beat = 0;
            }
            slave.step(cycle);
        }
        checker.observeDone();
        return cycle - 1;
    }
}
