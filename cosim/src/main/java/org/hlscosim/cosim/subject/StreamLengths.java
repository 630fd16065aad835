package org.hlscosim.cosim.subject;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.hlscosim.golden.typed.Extent;
import org.hlscosim.golden.typed.StreamProbe;
import org.hlscosim.golden.typed.StreamUse;
import org.hlscosim.model.input.BadInputException;

/**
 * Chooses the lengths of input streams that have no depth. Where a kernel copes with less than it can take, cases must
 * also give it less, or the code for an empty stream or an early TLAST would never run.
 */
final class StreamLengths {
    /** The first is past the longest AXI burst, at which many kernels split a packet. */
    private static final List<Integer> LONG_PACKETS = List.of(320, 128, 64);

    private static final int SHORT_PACKET = 32;

    private final StreamProbe probe;
    private final TrialSide side;
    private final Map<String, Extent> lengths = new LinkedHashMap<>();

    private StreamLengths(StreamProbe probe, TrialSide side) {
        this.probe = probe;
        this.side = side;
    }

    /** {@code framed} says which streams have TLAST. */
    static Map<String, Extent> of(Set<String> streams, StreamProbe probe, TrialSide side, Predicate<String> framed) {
        StreamLengths chosen = new StreamLengths(probe, side);
        List<String> drained = new ArrayList<>();
        for (String stream : streams) {
            StreamUse use = probe.use(stream);
            if (use.isIdle()) {
                // It may be an input that only a rare case reads. What is offered to an output does no harm.
                chosen.lengths.put(stream, new Extent(Integer.toString(SHORT_PACKET)));
            } else if (use.isDrained()) {
                drained.add(stream);
            } else {
                chosen.addCounted(stream, use, framed.test(stream));
            }
        }
        chosen.addDrained(drained);
        return chosen.lengths;
    }

    private void addCounted(String stream, StreamUse use, boolean framed) {
        String demand = use.demand();
        if (demand == null) {
            throw new BadInputException(
                    "argument " + stream + " is an input stream of unknown length: trial calls took up to "
                            + use.mostTaken() + " elements. Give it with --depth " + stream
                            + "=N, where N is a number or follows an argument, as in 2*n");
        }
        if (side.polls() && copes(List.of(stream), 0)) {
            addOutOfStep(stream, "0.." + demand);
        } else if ((side.polls() || framed) && !demand.equals("1") && copes(List.of(stream), 1)) {
            addOutOfStep(stream, "1.." + demand);
        } else {
            lengths.put(stream, new Extent(demand));
        }
    }

    private void addDrained(List<String> streams) {
        if (streams.isEmpty()) {
            return;
        }
        int longest = LONG_PACKETS.stream()
                .filter(length -> copes(streams, length))
                .findFirst()
                .orElse(SHORT_PACKET);
        boolean mayBeEmpty = side.polls() && streams.stream().allMatch(stream -> copes(List.of(stream), 0));
        boolean apart =
                mayBeEmpty || (streams.size() > 1 && streams.stream().allMatch(stream -> copes(List.of(stream), 1)));
        String range = (mayBeEmpty ? "0.." : "1..") + longest;
        for (String stream : streams) {
            if (apart) {
                addOutOfStep(stream, range);
            } else {
                lengths.put(stream, new Extent(range));
            }
        }
    }

    private void addOutOfStep(String stream, String range) {
        lengths.put(stream, new Extent(range).outOfStep(lengths.size()));
    }

    private boolean copes(List<String> streams, int length) {
        Extent extent = new Extent(Integer.toString(length));
        return probe.copes(side.forRisks(), streams, plan -> plan.withExtent(extent));
    }
}
