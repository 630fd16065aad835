package org.hlscosim.axi.protocol;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Objects;
import java.util.Queue;
import org.hlscosim.axi.Burst;
import org.hlscosim.axi.Burst.Direction;
import org.hlscosim.axi.PortOptions;
import org.hlscosim.axi.protocol.AddressSpace.Buffer;
import org.hlscosim.axi.protocol.Wires.AddressChannel;
import org.hlscosim.axi.protocol.Wires.DataChannel;
import org.jspecify.annotations.Nullable;

/** Watches both ends of one port, and throws a {@link Violation} at the first broken rule of docs/m-axi.md. */
public final class ProtocolChecker {
    private static final int VITIS_CACHE = 3;

    private final PortOptions port;
    private final boolean vitisRules;
    private final AddressSpace space;
    private final Queue<OpenBurst> reads = new ArrayDeque<>();
    private final Queue<OpenBurst> written = new ArrayDeque<>();
    private final WritePairing writes = new WritePairing(this::checkWriteBeat);

    /** The payloads that were offered in the last cycle and not taken. */
    private final Wires waiting;

    private int unansweredWrites;

    /** Without {@code vitisRules}, rules 11 to 13 are left out, and any AXI4 master passes. */
    public ProtocolChecker(PortOptions port, boolean vitisRules, AddressSpace space) {
        this.port = port;
        this.vitisRules = vitisRules;
        this.space = space;
        waiting = new Wires(port.bytesPerBeat());
    }

    /** Checks a cycle. Cycles in which no VALID or READY changes and nothing is transferred may be left out. */
    public void observe(Wires wires) {
        checkHeld("AR", wires.ar, waiting.ar);
        checkHeld("AW", wires.aw, waiting.aw);
        checkHeld("W", wires.w, waiting.w);
        checkHeld("R", wires.r, waiting.r);
        checkHeld("B", wires.b, waiting.b);
        // Answers first, since none may share a cycle with the transfer that it follows.
        if (wires.r.valid) {
            checkReadBeat(wires.r);
        }
        if (wires.b.valid) {
            OpenBurst burst = answered("B", wires.b, written);
            if (wires.b.ready) {
                written.remove(burst);
                unansweredWrites--;
            }
        }
        if (wires.ar.transfers()) {
            reads.add(new OpenBurst(checkCommand(Direction.READ, wires.ar, reads.size())));
        }
        if (wires.aw.transfers()) {
            checkCommand(Direction.WRITE, wires.aw, unansweredWrites++);
        }
        writes.accept(wires);
    }

    /** Checks a cycle in which reset has taken effect. */
    public void observeReset(Wires wires) {
        requireNoValid(wires, "is high in reset");
    }

    /** Checks a cycle after the master has long been silent, and the slave has then raised every READY. */
    public void observeAfterSilence(Wires wires) {
        requireNoValid(wires, "waited for its READY");
    }

    /** Checks that nothing is under way when the kernel says that it is done. */
    public void observeDone() {
        if (!reads.isEmpty() || unansweredWrites > 0 || waiting.ar.valid || waiting.aw.valid) {
            boolean isRead = !reads.isEmpty() || waiting.ar.valid;
            throw broken(16, "a " + (isRead ? "read" : "write") + " burst is unanswered at ap_done");
        }
        if (writes.beatsWithoutAddress() > 0 || waiting.w.valid) {
            throw broken(16, "write data has no address at ap_done");
        }
    }

    private void requireNoValid(Wires wires, String complaint) {
        if (wires.ar.valid || wires.aw.valid || wires.w.valid) {
            throw broken(2, (wires.ar.valid ? "AR" : wires.aw.valid ? "AW" : "W") + "VALID " + complaint);
        }
    }

    private void checkHeld(String name, AddressChannel now, AddressChannel before) {
        if (before.valid && !(now.valid && Objects.equals(now.command, before.command))) {
            throw notHeld(name, now);
        }
        before.valid = now.valid && !now.ready;
        if (before.valid) {
            before.command = now.command;
        }
    }

    private void checkHeld(String name, DataChannel now, DataChannel before) {
        if (before.valid
                && !(now.valid
                        && now.last == before.last
                        && now.id == before.id
                        && now.response == before.response
                        && Arrays.equals(now.data, before.data)
                        && Arrays.equals(now.strobe, before.strobe))) {
            throw notHeld(name, now);
        }
        before.valid = now.valid && !now.ready;
        if (before.valid) {
            before.takePayload(now);
        }
    }

    private Violation notHeld(String name, Wires.Channel now) {
        return broken(1, (now.valid ? "the payload of " + name + " changed" : name + "VALID fell") + " before READY");
    }

    private Command checkCommand(Direction direction, AddressChannel channel, int unanswered) {
        Command burst = Objects.requireNonNull(channel.command);
        int beats = burst.beats();
        boolean legal = switch (burst.type()) {
            case Command.INCR -> beats <= 256;
            case Command.FIXED -> beats <= 16;
            case Command.WRAP ->
                beats >= 2 && beats <= 16 && Integer.bitCount(beats) == 1 && burst.address() % burst.beatBytes() == 0;
            default -> false;
        };
        if (!legal) {
            throw broken(3, direction, burst, "is illegal with BURST = " + burst.type());
        }
        if (burst.beatBytes() > port.bytesPerBeat()) {
            throw broken(4, direction, burst, "is wider than the port's " + port.bytesPerBeat() + " bytes");
        }
        long nextPage = (burst.address() & -Burst.PAGE_BYTES) + Burst.PAGE_BYTES;
        if (burst.type() == Command.INCR && burst.endOf(beats - 1) - nextPage > 0) {
            throw broken(5, direction, burst, "crosses the 4 KiB boundary at 0x" + Long.toHexString(nextPage));
        }
        if (vitisRules) {
            checkVitisCommand(direction, burst, unanswered);
        }
        for (int beat = 0; direction == Direction.READ && beat < beats; beat++) {
            if (space.touching(burst.addressOf(beat), burst.endOf(beat)) == null) {
                throw broken(Violation.BOUNDS, direction, burst, "reads " + space.describeStray(burst.addressOf(beat)));
            }
        }
        return burst;
    }

    private void checkVitisCommand(Direction direction, Command burst, int unanswered) {
        String oddity = oddity(burst);
        if (oddity != null) {
            throw broken(11, direction, burst, oddity + ", unlike a Vitis adapter's");
        }
        PortOptions.Limits limits = port.limits(direction);
        if (burst.beats() > limits.burstBeats()) {
            throw broken(12, direction, burst, "is above the port's limit of " + limits.burstBeats() + " beats");
        }
        if (unanswered >= limits.outstanding()) {
            throw broken(13, direction, burst, "is issued while " + unanswered + " are unanswered, the port's limit");
        }
    }

    private @Nullable String oddity(Command burst) {
        if (burst.type() != Command.INCR) {
            return "is not INCR";
        }
        if (burst.beatBytes() != port.bytesPerBeat() || (burst.address() & (port.bytesPerBeat() - 1)) != 0) {
            return "does not use whole, aligned beats of " + port.bytesPerBeat() + " bytes";
        }
        if (burst.cache() != VITIS_CACHE || burst.id() != 0) {
            return "has CACHE = " + burst.cache() + " and ID = " + burst.id();
        }
        return burst.attributes() == 0 ? null : "sets LOCK, PROT, QOS or REGION";
    }

    private void checkReadBeat(DataChannel beat) {
        OpenBurst burst = answered("R", beat, reads);
        checkLast(Direction.READ, burst, beat);
        if (beat.ready && ++burst.beat == burst.command.beats()) {
            reads.remove(burst);
        }
    }

    /** The oldest burst with the answer's ID. */
    private OpenBurst answered(String name, DataChannel answer, Queue<OpenBurst> open) {
        OpenBurst burst = open.peek();
        if (burst == null) {
            throw broken(9, name + "VALID is high before the burst that it answers has come");
        }
        if (answer.response != 0) {
            throw broken(14, name + "RESP is " + answer.response + ", not OKAY");
        }
        return burst.command.id() == answer.id
                ? burst
                : open.stream()
                        .filter(other -> other.command.id() == answer.id)
                        .findFirst()
                        .orElseThrow(() -> broken(10, name + "ID is " + answer.id + ", which no open burst has"));
    }

    private void checkWriteBeat(OpenBurst burst, DataChannel beat) {
        Command command = burst.command;
        if (beat.id != command.id() && beat.id != 0) {
            throw broken(8, Direction.WRITE, command, "is next in order, but the data has WID = " + beat.id);
        }
        checkLast(Direction.WRITE, burst, beat);
        long from = command.addressOf(burst.beat);
        long to = command.endOf(burst.beat);
        Buffer buffer = space.touching(from, to);
        if (to - from < beat.data.length || buffer == null || !buffer.holds(from, to)) {
            checkStrobes(command, beat, from, to);
        }
        if (burst.atLastBeat()) {
            written.add(burst);
        }
    }

    private void checkStrobes(Command command, DataChannel beat, long from, long to) {
        for (int lane = 0; lane < beat.data.length; lane++) {
            long address = (from & -beat.data.length) + lane;
            if (beat.strobes(lane) && (address < from || address >= to)) {
                throw broken(7, Direction.WRITE, command, "strobes lane " + lane + ", which the beat does not address");
            }
            if (beat.strobes(lane) && space.touching(address, address + 1) == null) {
                throw broken(Violation.BOUNDS, Direction.WRITE, command, "writes " + space.describeStray(address));
            }
        }
    }

    private void checkLast(Direction direction, OpenBurst burst, DataChannel beat) {
        if (beat.last != burst.atLastBeat()) {
            String what = "has LAST " + (beat.last ? "high" : "low") + " on beat " + (burst.beat + 1);
            throw broken(6, direction, burst.command, what);
        }
    }

    private Violation broken(int rule, Direction direction, Command burst, String what) {
        return broken(rule, "the " + (direction == Direction.READ ? "read " : "write ") + burst + " " + what);
    }

    private Violation broken(int rule, String what) {
        return new Violation(rule, port.bundle(), what);
    }
}
