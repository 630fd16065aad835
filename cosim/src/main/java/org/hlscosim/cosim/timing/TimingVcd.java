package org.hlscosim.cosim.timing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hlscosim.axi.Burst.Direction;
import org.hlscosim.axi.BurstSchedule.Slot;
import org.hlscosim.model.timing.ChannelLoad;
import org.hlscosim.model.timing.Estimate;
import org.hlscosim.model.timing.Timeline;

/** The timeline as a value change dump. A cycle is drawn as 10 ns, and the model's slave is always ready. */
public final class TimingVcd {
    private static final int ADDRESS_BITS = 64;
    private static final int LENGTH_BITS = 8;

    private record Change(long cycle, int signal, long value) {}

    private final StringBuilder header = new StringBuilder();
    private final List<Integer> widths = new ArrayList<>();
    private final Map<String, Integer> signals = new HashMap<>();
    private final List<Change> changes = new ArrayList<>();

    private TimingVcd() {}

    /** Writes the waveform of a report that has an estimate. */
    public static void write(TimingReport report, OutputStream out) throws IOException {
        Estimate estimate = Objects.requireNonNull(report.estimate());
        Timeline timeline = estimate.timeline();
        TimingVcd dump = new TimingVcd();
        dump.declareAll(report.kernel().name(), estimate);
        dump.pulse("", "busy", 0, estimate.cycles());
        timeline.spans().forEach(span -> dump.pulse("steps", span.name(), span.start(), span.end()));
        timeline.transfers().forEach(transfer -> dump.add("m_axi_" + transfer.memory(), transfer.slot()));

        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        String cut = timeline.cutAt().isPresent()
                ? "; cut at cycle " + timeline.cutAt().getAsLong()
                : "";
        text.write("$comment hlscosim timing, " + report.basis() + " estimate, a cycle a step" + cut + " $end\n");
        text.write("$timescale 10ns $end\n" + dump.header + "$enddefinitions $end\n");
        dump.writeChanges(text, timeline.cutAt().orElse(estimate.cycles()));
        text.flush();
    }

    private void declareAll(String kernel, Estimate estimate) {
        open(kernel);
        declare("", "busy", 1);
        open("steps");
        estimate.timeline().spans().stream()
                .map(Timeline.Span::name)
                .distinct()
                .forEach(name -> declare("steps", name, 1));
        close();
        for (String memory :
                estimate.channels().stream().map(ChannelLoad::memory).distinct().toList()) {
            String port = "m_axi_" + memory;
            open(port);
            for (String side : List.of("R", "W")) {
                declare(port, "A" + side + "VALID", 1);
                declare(port, "A" + side + "ADDR", ADDRESS_BITS);
                declare(port, "A" + side + "LEN", LENGTH_BITS);
                declare(port, side + "VALID", 1);
                declare(port, side + "LAST", 1);
            }
            declare(port, "BVALID", 1);
            close();
        }
        close();
    }

    private void open(String scope) {
        header.append("$scope module " + identifier(scope) + " $end\n");
    }

    private void close() {
        header.append("$upscope $end\n");
    }

    private void declare(String scope, String name, int bits) {
        String range = bits == 1 ? "" : " [" + (bits - 1) + ":0]";
        header.append("$var wire " + bits + " s" + widths.size() + " " + identifier(name) + range + " $end\n");
        signals.put(scope + "." + name, widths.size());
        widths.add(bits);
        set(scope, name, 0, 0);
    }

    private static String identifier(String name) {
        return name.replaceAll("\\W", "_");
    }

    private void add(String port, Slot slot) {
        String side = slot.burst().direction() == Direction.READ ? "R" : "W";
        pulse(port, "A" + side + "VALID", slot.address(), slot.address() + 1);
        set(port, "A" + side + "ADDR", slot.address(), slot.burst().byteAddress());
        set(port, "A" + side + "LEN", slot.address(), slot.burst().beats() - 1L);
        pulse(port, side + "VALID", slot.firstBeat(), slot.lastBeat() + 1);
        pulse(port, side + "LAST", slot.lastBeat(), slot.lastBeat() + 1);
        if (slot.burst().direction() == Direction.WRITE) {
            pulse(port, "BVALID", slot.answered(), slot.answered() + 1);
        }
    }

    private void pulse(String scope, String name, long start, long end) {
        set(scope, name, start, 1);
        set(scope, name, end, 0);
    }

    private void set(String scope, String name, long cycle, long value) {
        changes.add(new Change(cycle, Objects.requireNonNull(signals.get(scope + "." + name)), value));
    }

    private void writeChanges(Writer text, long end) throws IOException {
        // The sort is stable, so where one pulse ends as the next begins, the later change holds.
        changes.sort(Comparator.comparingLong(Change::cycle).thenComparingInt(Change::signal));
        Map<Integer, Long> shown = new HashMap<>();
        long stamped = -1;
        for (int i = 0; i < changes.size() && changes.get(i).cycle() <= end; i++) {
            Change change = changes.get(i);
            boolean overruled = i + 1 < changes.size()
                    && changes.get(i + 1).cycle() == change.cycle()
                    && changes.get(i + 1).signal() == change.signal();
            if (overruled || Objects.equals(shown.put(change.signal(), change.value()), change.value())) {
                continue;
            }
            if (change.cycle() != stamped) {
                stamped = change.cycle();
                text.write("#" + stamped + "\n");
            }
            String bits = Long.toBinaryString(change.value());
            text.write((widths.get(change.signal()) == 1 ? bits : "b" + bits + " ") + "s" + change.signal() + "\n");
        }
        text.write("#" + (end + 1) + "\n");
    }
}
