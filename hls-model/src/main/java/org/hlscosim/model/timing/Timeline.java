package org.hlscosim.model.timing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import org.hlscosim.axi.BurstSchedule.Slot;

/** What happens when, from the start of a call until a limit of events is reached. */
public final class Timeline {
    /** A run of an innermost loop or a wait, up to but without cycle {@code end}. */
    public record Span(String name, long start, long end) {}

    /** A burst on a port. */
    public record Transfer(String memory, Slot slot) {}

    private final int limit;
    private final List<Span> spans = new ArrayList<>();
    private final List<Transfer> transfers = new ArrayList<>();
    private OptionalLong cutAt = OptionalLong.empty();

    Timeline(int limit) {
        this.limit = limit;
    }

    public List<Span> spans() {
        return Collections.unmodifiableList(spans);
    }

    public List<Transfer> transfers() {
        return Collections.unmodifiableList(transfers);
    }

    /** The cycle from which events are missing, if there were too many. */
    public OptionalLong cutAt() {
        return cutAt;
    }

    void add(String name, long start, long end) {
        if (end > start && (cutAt.isPresent() ? start < cutAt.getAsLong() : hasRoom(start))) {
            spans.add(new Span(name, start, Math.min(end, cutAt.orElse(end))));
        }
    }

    void add(String memory, Slot slot) {
        if (cutAt.isEmpty() && hasRoom(slot.address())) {
            transfers.add(new Transfer(memory, slot));
        }
    }

    private boolean hasRoom(long cycle) {
        if (spans.size() + transfers.size() >= limit) {
            cutAt = OptionalLong.of(cycle);
        }
        return cutAt.isEmpty();
    }
}
