package org.hlscosim.model.timing;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.hlscosim.axi.Burst;
import org.hlscosim.axi.Burst.Direction;
import org.hlscosim.axi.BurstSchedule;
import org.hlscosim.axi.PortOptions;
import org.hlscosim.axi.Request;

/** One direction of one port: it hands out the golden's requests in order, and counts the bursts that they become. */
final class Channel {
    final Direction direction;
    final PortOptions options;
    final BurstSchedule bus;
    private final ObservedCall.Memory memory;
    private final RequestLog log;
    private final Deque<Request> begun = new ArrayDeque<>();
    private int position;
    private long wordsBegun;
    private long bursts;
    private long beats;

    Channel(ObservedCall.Memory memory, Direction direction, PortOptions options, int memoryLatency) {
        this.memory = memory;
        this.direction = direction;
        this.options = options;
        bus = new BurstSchedule(options, memoryLatency);
        log = memory.requests();
        position = log.find(direction, 0);
    }

    String memoryName() {
        return memory.port().name();
    }

    /** Where its next request stands among all those of its port. */
    int position() {
        return position;
    }

    boolean isDrained() {
        return position == log.size() && begun.isEmpty();
    }

    Request peek() {
        if (position == log.size()) {
            throw new IllegalStateException(
                    memoryName() + ": the schedule issues more than the golden's " + direction + " requests");
        }
        return log.get(position);
    }

    Request take() {
        Request request = peek();
        position = log.find(direction, position + 1);
        return request;
    }

    /** Begins the next request, and returns its words. */
    long begin() {
        Request request = take();
        long wordBytes = log.wordBytes();
        long words = (request.byteAddress() % wordBytes + request.byteCount() + wordBytes - 1) / wordBytes;
        begun.add(request);
        wordsBegun += words;
        return words;
    }

    /**
     * One word. A golden asks for a row of A and then for a row of B where the hardware alternates, so up to {@code
     * operands} requests take turns, as long as the loop has {@code wordsLeft} to move.
     */
    Request takeWord(int operands, long wordsLeft) {
        while (begun.size() < operands && wordsBegun < wordsLeft) {
            begin();
        }
        Request request = begun.remove();
        wordsBegun--;
        long bytes = Math.min(request.byteCount(), log.wordBytes() - request.byteAddress() % log.wordBytes());
        if (bytes < request.byteCount()) {
            begun.add(new Request(direction, request.byteAddress() + bytes, request.byteCount() - bytes));
        }
        return new Request(direction, request.byteAddress(), bytes);
    }

    List<Burst> send(Request request) {
        List<Burst> parts = options.split(request);
        bursts += parts.size();
        for (Burst part : parts) {
            beats += part.beats();
        }
        return parts;
    }

    ChannelLoad load() {
        long words = direction == Direction.READ
                ? memory.words().readWords()
                : memory.words().writeWords();
        return new ChannelLoad(memoryName(), direction, words, bursts, beats);
    }
}
