package org.hlscosim.cosim.sweep;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hlscosim.cosim.html.HtmlPage;
import org.hlscosim.cosim.project.FlagWords;
import org.hlscosim.golden.sweep.Ranking;

/** A sweep as one offline page: error against cost, a heat map, and the table. */
public record SweepPage(SweepReport report, HeatMap heatMap) {
    private static final int MOST_DOTS = 3000;

    public void write(OutputStream out) throws IOException {
        List<List<String>> rows = SweepText.rows(report, SweepText.shown(report));
        List<Map<String, String>> facts = new ArrayList<>();
        report.facts().forEach((label, fact) -> facts.add(Map.of("label", label, "text", fact)));
        report.ranking()
                .refusals()
                .forEach(
                        refusal -> facts.add(Map.of("label", refusal.points() + " illegal", "text", refusal.reason())));
        report.failures()
                .forEach(failure -> facts.add(Map.of(
                        "label",
                        "FAIL",
                        "text",
                        FlagWords.join(failure.flags()) + ": "
                                + failure.difference().explanation())));
        String title = "sweep " + report.study().kernelName();
        Map<String, Object> values = Map.of(
                "title",
                title,
                "facts",
                facts,
                "answer",
                report.goal().isSet() ? List.of(SweepText.answer(report)) : List.of(),
                "thinned",
                report.ranking().legal().size() > MOST_DOTS,
                "legend",
                SweepText.legend(report),
                "headings",
                rows.get(0),
                "rows",
                rows.stream().skip(1).map(cells -> Map.of("cells", cells)).toList());
        new HtmlPage(SweepPage.class, "sweep").write(title, values, this::writeData, out);
    }

    private void writeData(JsonGenerator json) throws IOException {
        Ranking ranking = report.ranking();
        json.writeStartObject();
        json.writeStringField("cost", ranking.measure() == Ranking.CostMeasure.DSP ? "DSP blocks" : "storage bits");
        Double goal = report.goal().minSqnrDb();
        if (goal != null) {
            json.writeNumberField("goal", goal);
        }
        writePoints("points", SweepReport.thinned(ranking.legal(), MOST_DOTS), json);
        writePoints("front", SweepReport.thinned(ranking.front(), MOST_DOTS), json);
        writePoints("choice", report.choice().stream().toList(), json);
        Map<List<Integer>, Ranking.Point> cells = heatMap.writeAxes(ranking.legal(), json);
        writePoints("cells", List.copyOf(cells.values()), json);
        json.writeArrayFieldStart("places");
        for (List<Integer> place : cells.keySet()) {
            json.writeArray(new int[] {place.get(0), place.get(1)}, 0, 2);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void writePoints(String field, List<Ranking.Point> points, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart(field);
        for (Ranking.Point point : points) {
            json.writeStartObject();
            json.writeNumberField("cost", report.ranking().costOf(point));
            json.writeNumberField("sqnr", point.sqnrDb());
            json.writeBooleanField("overflowed", point.figures().overflowed());
            json.writeBooleanField("safe", point.figures().provedSafe());
            json.writeStringField("flags", report.flagsOf(point));
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
