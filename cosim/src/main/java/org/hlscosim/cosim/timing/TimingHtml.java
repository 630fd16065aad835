package org.hlscosim.cosim.timing;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.hlscosim.axi.BurstSchedule.Slot;
import org.hlscosim.cosim.html.HtmlPage;
import org.hlscosim.model.timing.Estimate;
import org.hlscosim.model.timing.Timeline;

/** The report as one offline page, under a timeline of steps and bursts. */
public final class TimingHtml {
    /** More than this make a browser slow to zoom. */
    private static final int MOST_BARS = 3000;

    private record Bar(String lane, boolean onBus, long start, long end, String detail) {}

    private TimingHtml() {}

    public static void write(TimingReport report, OutputStream out) throws IOException {
        Estimate estimate = report.estimate();
        List<Bar> all = estimate == null ? List.of() : barsOf(estimate.timeline());
        boolean isCut = all.size() > MOST_BARS;
        long end = isCut ? all.get(MOST_BARS).start() : estimate == null ? 0 : estimate.cycles();
        List<Bar> shown = isCut ? all.subList(0, MOST_BARS) : all;
        Map<String, Object> values = Map.of(
                "headline",
                TimingText.headline(report),
                "charted",
                !all.isEmpty(),
                "cut",
                isCut,
                "end",
                end,
                "text",
                TimingText.of(report));
        new HtmlPage(TimingHtml.class, "timing")
                .write("Timing of " + report.kernel().name(), values, json -> writeBars(json, shown, end), out);
    }

    private static List<Bar> barsOf(Timeline timeline) {
        List<Bar> bars = new ArrayList<>();
        timeline.spans().forEach(span -> bars.add(new Bar(span.name(), false, span.start(), span.end(), "")));
        for (Timeline.Transfer transfer : timeline.transfers()) {
            Slot slot = transfer.slot();
            bars.add(new Bar(
                    transfer.memory() + " " + TimingText.nameOf(slot.burst().direction()),
                    true,
                    slot.firstBeat(),
                    slot.lastBeat() + 1,
                    " at 0x" + Long.toHexString(slot.burst().byteAddress())));
        }
        bars.sort(Comparator.comparingLong(Bar::start));
        return bars;
    }

    private static void writeBars(JsonGenerator json, List<Bar> bars, long end) throws IOException {
        json.writeStartObject();
        json.writeNumberField("end", end);
        json.writeArrayFieldStart("bars");
        for (Bar bar : bars) {
            json.writeStartObject();
            json.writeStringField("lane", bar.lane());
            json.writeBooleanField("onBus", bar.onBus());
            json.writeNumberField("start", bar.start());
            json.writeNumberField("end", bar.end());
            json.writeStringField("detail", bar.detail());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
