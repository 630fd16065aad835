package org.hlscosim.model.timing;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.hlscosim.axi.Burst.Direction;
import org.hlscosim.axi.PortOptions;

/** A schedule over a bus. */
public record PipelineModel(Schedule schedule, BusSetup bus) {
    /**
     * Plays a call.
     *
     * @param values those constants, by name, that do not keep their nominal values
     * @param timelineEvents how many bursts and loop runs to keep for a timeline
     */
    public Estimate estimate(ObservedCall call, Map<String, Double> values, int timelineEvents) {
        List<Constant> constants = schedule.constants();
        Sequencer sequencer = new Sequencer(
                constants, valuesOf(constants, values), channelsOf(call, schedule::port, bus), timelineEvents);
        schedule.play(call.arguments(), sequencer);
        return sequencer.finish(call.arguments());
    }

    /** The bus figures of a kernel without a schedule, whose requests are taken to be issued as its golden makes them. */
    public static List<ChannelLoad> unscheduled(ObservedCall call, BusSetup bus) {
        List<ChannelLoad> loads = new ArrayList<>();
        for (Channel channel : channelsOf(call, UnaryOperator.identity(), bus)) {
            while (!channel.isDrained()) {
                channel.send(channel.take());
            }
            loads.add(channel.load());
        }
        return loads;
    }

    static double[] valuesOf(List<Constant> constants, Map<String, Double> values) {
        return constants.stream()
                .mapToDouble(constant -> values.getOrDefault(constant.name(), constant.nominal()))
                .toArray();
    }

    private static List<Channel> channelsOf(ObservedCall call, UnaryOperator<PortOptions> asBuilt, BusSetup bus) {
        List<Channel> channels = new ArrayList<>();
        for (ObservedCall.Memory memory : call.memories()) {
            PortOptions defaults =
                    PortOptions.defaults(memory.port().name(), memory.port().wordBits());
            PortOptions options = bus.adapter().apply(asBuilt.apply(defaults));
            for (Direction direction : Direction.values()) {
                channels.add(new Channel(memory, direction, options, bus.memoryLatency()));
            }
        }
        return channels;
    }
}
