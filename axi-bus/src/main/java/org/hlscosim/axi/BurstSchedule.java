package org.hlscosim.axi;

import java.util.ArrayDeque;
import java.util.Deque;
import org.hlscosim.axi.Burst.Direction;

/**
 * When the bursts of one bundle cross the bus, against a slave that never stalls. Each direction carries one address
 * and one beat a cycle, in order, and an address waits while the limit of bursts is unanswered.
 */
public final class BurstSchedule {
    /**
     * The cycles of one burst's handshakes.
     *
     * @param answered of the last read beat, or of the write response
     */
    public record Slot(Burst burst, long address, long firstBeat, long lastBeat, long answered) {}

    private static final class Channel {
        final Deque<Long> answers = new ArrayDeque<>();
        long nextAddress;
        long nextBeat;
    }

    private final PortOptions options;
    private final int slaveLatency;
    private final Channel reads = new Channel();
    private final Channel writes = new Channel();

    /** With a {@code slaveLatency} of 0, read data and write responses come in the next cycle. */
    public BurstSchedule(PortOptions options, int slaveLatency) {
        this.options = options;
        this.slaveLatency = slaveLatency;
    }

    /** Places the next burst of its direction, whose address is ready in cycle {@code earliest}. */
    public Slot place(Burst burst, long earliest) {
        boolean isRead = burst.direction() == Direction.READ;
        Channel channel = isRead ? reads : writes;
        long address = Math.max(earliest, channel.nextAddress);
        if (channel.answers.size() == options.limits(burst.direction()).outstanding()) {
            address = Math.max(address, channel.answers.remove() + 1);
        }
        long firstBeat = Math.max(channel.nextBeat, isRead ? address + 1 + slaveLatency : address);
        long lastBeat = firstBeat + burst.beats() - 1;
        long answered = isRead ? lastBeat : lastBeat + 1 + slaveLatency;
        channel.nextAddress = address + 1;
        channel.nextBeat = lastBeat + 1;
        channel.answers.add(answered);
        return new Slot(burst, address, firstBeat, lastBeat, answered);
    }
}
