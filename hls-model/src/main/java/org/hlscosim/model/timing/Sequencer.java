package org.hlscosim.model.timing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.hlscosim.axi.Burst.Direction;
import org.hlscosim.axi.Request;
import org.hlscosim.model.run.Arguments;

/** What a {@link Schedule} plays on. Steps follow one another; those of one name are totalled together. */
public final class Sequencer {
    /** Keeps a sum of fractions that should be whole from falling into the cycle before. */
    private static final double ROUNDING_SLACK = 1e-6;

    private static final class Tally {
        int level;
        long runs;
        long trips;
        double ii;
        double depth;
        double cycles;
    }

    private final List<Constant> constants;
    private final double[] values;
    private final double[] counts;
    private final List<Channel> channels;
    private final Timeline timeline;
    private final BusClock bus;
    private final Map<String, Tally> tallies = new LinkedHashMap<>();
    private double knownCycles;
    private double scheduled;
    private int level;

    Sequencer(List<Constant> constants, double[] values, List<Channel> channels, int timelineEvents) {
        this.constants = constants;
        this.values = values;
        this.channels = channels;
        counts = new double[values.length];
        timeline = new Timeline(timelineEvents);
        bus = new BusClock(timeline);
    }

    /** Time without a loop or an access. */
    public void idle(String name, Cost cost) {
        double start = now();
        spend(cost, 1);
        finishSpan(name, start);
    }

    /** A loop that is not pipelined: each trip, numbered from 0, starts when the one before has ended. */
    public void loop(String name, long trips, LongConsumer body) {
        Tally tally = enter(name);
        double start = now();
        level++;
        for (long trip = 0; trip < trips; trip++) {
            body.accept(trip);
        }
        level--;
        tally.trips += trips;
        tally.cycles += now() - start;
    }

    /** A pipelined loop, which takes {@code depth + ii * trips} cycles whichever of its accesses take place. */
    public void pipeline(String name, long trips, Cost ii, Cost depth, List<Access> accesses) {
        double start = now();
        double interval = valueOf(ii);
        int latency = 0;
        if (trips > 0 && !accesses.isEmpty()) {
            issue(trips, interval, accesses);
            for (Access access : accesses) {
                if (access.direction() == Direction.READ) {
                    latency = Math.max(latency, channelOf(access).options.latency());
                }
            }
        }
        spend(ii, trips);
        spend(depth, 1);
        spend(Cost.ONE_CYCLE, latency);
        bus.awaitReads(Long.MAX_VALUE);
        Tally tally = finishSpan(name, start);
        tally.trips += trips;
        tally.ii = interval;
        tally.depth = valueOf(depth) + latency;
    }

    /** The first of the golden's requests to a memory that has not been issued. */
    public Optional<Request> nextRequest(String memory) {
        Channel reads = channel(memory, Direction.READ);
        Channel writes = channel(memory, Direction.WRITE);
        Channel first = reads.position() < writes.position() ? reads : writes;
        return first.isDrained() ? Optional.empty() : Optional.of(first.peek());
    }

    private void issue(long trips, double interval, List<Access> accesses) {
        int count = accesses.size();
        Channel[] used = new Channel[count];
        long[] words = new long[count];
        int[] operands = new int[channels.size()];
        long[] wordsLeft = new long[operands.length];
        int[] positions = new int[count];
        for (int i = 0; i < count; i++) {
            used[i] = channelOf(accesses.get(i));
            positions[i] = channels.indexOf(used[i]);
            words[i] = switch (accesses.get(i).pattern()) {
                case WORD_EACH_TRIP -> trips;
                case REQUEST_BY_WORDS -> used[i].begin();
                case WHOLE_REQUEST -> {
                    bus.issue(used[i], used[i].take(), cycleOf(0, interval, accesses.get(i)));
                    yield 0;
                }
            };
            operands[positions[i]] += words[i] > 0 ? 1 : 0;
            wordsLeft[positions[i]] += words[i];
        }
        long rounds = 0;
        for (long each : words) {
            rounds = Math.max(rounds, each);
        }
        for (long word = 0; word < rounds; word++) {
            for (int i = 0; i < count; i++) {
                if (word < words[i]) {
                    Request request = used[i].takeWord(operands[positions[i]], wordsLeft[positions[i]]--);
                    bus.issue(used[i], request, cycleOf(word * trips / words[i], interval, accesses.get(i)));
                }
            }
        }
    }

    private long cycleOf(long trip, double interval, Access access) {
        return whole(scheduled + (double) trip * interval + Math.max(0, Math.min(access.offset(), interval - 1)));
    }

    private Channel channelOf(Access access) {
        return channel(access.memory(), access.direction());
    }

    private Channel channel(String memory, Direction direction) {
        for (Channel channel : channels) {
            if (channel.direction == direction && channel.memoryName().equals(memory)) {
                return channel;
            }
        }
        throw new IllegalArgumentException("the schedule names no memory of its kernel: " + memory);
    }

    private double valueOf(Cost cost) {
        return cost.constant() == null ? cost.count() : cost.count() * values[positionOf(cost.constant())];
    }

    private void spend(Cost cost, long times) {
        scheduled += valueOf(cost) * (double) times;
        if (cost.constant() == null) {
            knownCycles += cost.count() * (double) times;
        } else {
            counts[positionOf(cost.constant())] += cost.count() * (double) times;
        }
    }

    private int positionOf(Constant constant) {
        int position = constants.indexOf(constant);
        if (position < 0) {
            throw new IllegalArgumentException("the schedule does not list its constant " + constant.name());
        }
        return position;
    }

    private Tally enter(String name) {
        Tally tally = tallies.computeIfAbsent(name, any -> new Tally());
        tally.level = level;
        tally.runs++;
        return tally;
    }

    private Tally finishSpan(String name, double start) {
        Tally tally = enter(name);
        tally.cycles += now() - start;
        timeline.add(name, whole(start), whole(now()));
        return tally;
    }

    private double now() {
        return scheduled + (double) bus.stalled();
    }

    private static long whole(double cycles) {
        return (long) (cycles + ROUNDING_SLACK);
    }

    Estimate finish(Arguments arguments) {
        for (Channel channel : channels) {
            if (!channel.isDrained()) {
                throw new IllegalStateException(channel.memoryName() + ": the schedule leaves out some of the golden's "
                        + channel.direction + " requests");
            }
        }
        long planned = Math.round(scheduled);
        bus.drain(planned);
        List<Estimate.Loop> loops = new ArrayList<>();
        tallies.forEach((name, tally) -> loops.add(new Estimate.Loop(
                name, tally.level, tally.runs, tally.trips, tally.ii, tally.depth, Math.round(tally.cycles))));
        return new Estimate(
                planned + bus.stalled(),
                bus.stalled(),
                channels.stream().map(Channel::load).toList(),
                loops,
                new Work(arguments, knownCycles, Arrays.stream(counts).boxed().toList()),
                timeline);
    }
}
