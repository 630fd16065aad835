package org.hlscosim.model.timing;

import java.util.ArrayDeque;
import java.util.Deque;
import org.hlscosim.axi.Burst;
import org.hlscosim.axi.Burst.Direction;
import org.hlscosim.axi.BurstSchedule.Slot;
import org.hlscosim.axi.Request;

/**
 * Puts scheduled requests on the bus. A static schedule never gains from an idle bus; it freezes as a whole when the
 * port cannot take a request, or when read data is later than planned.
 */
final class BusClock {
    private record Awaited(long due, long arrives) {}

    private final Timeline timeline;
    private final Deque<Awaited> reads = new ArrayDeque<>();
    private long stalled;
    private long idleFrom;

    BusClock(Timeline timeline) {
        this.timeline = timeline;
    }

    /** The cycles so far by which real time is behind the schedule. */
    long stalled() {
        return stalled;
    }

    void issue(Channel channel, Request request, long scheduled) {
        awaitReads(scheduled);
        long due = scheduled + channel.options.latency();
        long answered = -1;
        for (Burst burst : channel.send(request)) {
            Slot slot = channel.bus.place(burst, scheduled + stalled);
            if (answered < 0) {
                stalled = slot.address() - scheduled;
            }
            answered = slot.answered();
            due += burst.beats();
            timeline.add(channel.memoryName(), slot);
        }
        idleFrom = Math.max(idleFrom, answered + 1);
        if (channel.direction == Direction.READ) {
            reads.add(new Awaited(due, answered));
        }
    }

    /** Waits for all data that the schedule counts on by a cycle. */
    void awaitReads(long scheduled) {
        while (!reads.isEmpty() && reads.element().due() <= scheduled) {
            Awaited read = reads.remove();
            stalled = Math.max(stalled, read.arrives() - read.due());
        }
    }

    /** A call is not done while a burst is unanswered. */
    void drain(long scheduled) {
        stalled = Math.max(stalled, idleFrom - scheduled);
    }
}
