package org.hlscosim.cosim.sweep;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.hlscosim.cosim.project.FlagWords;
import org.hlscosim.golden.sweep.Goal;
import org.hlscosim.golden.sweep.Ranking;
import org.hlscosim.model.input.Names;

/** A sweep for the terminal: every point if there are few, or else the front; then the answer. */
public final class SweepText {
    private static final int MOST_ROWS = 40;
    private static final int MOST_REASONS = 8;

    private SweepText() {}

    public static String of(SweepReport report) {
        StringBuilder text = new StringBuilder("sweep " + report.study().kernelName() + "\n");
        report.facts().forEach((label, fact) -> text.append("  " + label + ": " + Names.oneLine(fact) + "\n"));
        text.append(refusals(report.ranking())).append('\n');
        List<Ranking.Point> shown = shown(report);
        text.append(table(rows(report, shown)));
        if (shown.size() < report.ranking().legal().size()) {
            text.append("  " + shown.size() + " points are shown; --csv lists all.\n");
        }
        legend(report).forEach(line -> text.append("  " + line + "\n"));
        for (PointCheck.Failure failure : report.failures()) {
            text.append("\nFAIL " + FlagWords.join(failure.flags()) + "\n  "
                    + failure.difference().explanation() + "\n");
        }
        return text.append(report.goal().isSet() ? "\n" + answer(report) + "\n" : "")
                .toString();
    }

    /** A line for each of the commonest reasons why points are illegal. */
    public static String refusals(Ranking ranking) {
        StringBuilder text = new StringBuilder();
        List<Ranking.Refusal> refusals = ranking.refusals();
        refusals.stream()
                .limit(MOST_REASONS)
                .forEach(refusal -> text.append("  " + refusal.points() + " illegal"
                        + (refusal.points() == 1 ? ": " : ", such as: ") + Names.oneLine(refusal.reason()) + "\n"));
        int others = refusals.stream()
                .skip(MOST_REASONS)
                .mapToInt(Ranking.Refusal::points)
                .sum();
        return text + (others == 0 ? "" : "  " + others + " illegal for other reasons, which --json lists\n");
    }

    static String answer(SweepReport report) {
        return report.choice()
                .map(point -> "cheapest: " + report.flagsOf(point))
                .orElseGet(() -> shortfall(report));
    }

    /** Says which demand stands in the way. */
    private static String shortfall(SweepReport report) {
        List<Ranking.Point> front = report.ranking().front();
        StringJoiner text = new StringJoiner("\n  ");
        text.add("no point meets the goal; the best SQNR is "
                + Figure.SQNR_DB.brief(front.get(front.size() - 1).figures()) + " dB");
        List<Goal> parts = report.goal().parts();
        for (Goal part : parts.size() > 1 ? parts : List.<Goal>of()) {
            long met = report.ranking().legal().stream()
                    .filter(point -> part.isMetBy(point.figures()))
                    .count();
            text.add(part + ": " + met + " of " + report.ranking().legal().size() + " points");
        }
        return text.toString();
    }

    /** What the marks and the shorter headings of the table mean. */
    static List<String> legend(SweepReport report) {
        List<String> lines = new ArrayList<>();
        lines.add("* is on the front of error against cost"
                + (report.choice().isPresent() ? ", and > is the cheapest that meets the goal" : "")
                + ". Costs are estimates.");
        if (report.knownFigures().contains(Figure.SAFE_ACC_BITS)) {
            lines.add(
                    "ovf counts overflows on this data; \"safe from\" is the least accumulator width that no input overflows.");
        }
        return lines;
    }

    static List<Ranking.Point> shown(SweepReport report) {
        Ranking ranking = report.ranking();
        if (ranking.legal().size() <= MOST_ROWS) {
            return ranking.legal();
        }
        List<Ranking.Point> points = new ArrayList<>(SweepReport.thinned(ranking.front(), MOST_ROWS));
        report.choice().filter(point -> !points.contains(point)).ifPresent(points::add);
        points.sort(Comparator.comparingLong(ranking::costOf));
        return points;
    }

    /** The headings, then a row a point. The first cell marks the front with {@code *} and the answer with {@code >}. */
    static List<List<String>> rows(SweepReport report, List<Ranking.Point> points) {
        List<String> keys = report.varyingKeys();
        List<Figure> figures = report.knownFigures();
        int chosen = report.choice().map(Ranking.Point::number).orElse(-1);
        List<String> headings = new ArrayList<>(List.of(""));
        headings.addAll(keys);
        figures.forEach(figure -> headings.add(figure.heading()));
        List<List<String>> rows = new ArrayList<>(List.of(headings));
        for (Ranking.Point point : points) {
            Map<String, String> values = report.valuesOf(point);
            List<String> row = new ArrayList<>();
            row.add((point.number() == chosen ? ">" : "") + (report.ranking().isOnFront(point) ? "*" : ""));
            keys.forEach(key -> row.add(Names.oneLine(values.getOrDefault(key, ""))));
            figures.forEach(figure -> row.add(figure.brief(point.figures())));
            rows.add(row);
        }
        return rows;
    }

    /** Cells stand to the right, so that digits line up. */
    private static String table(List<List<String>> rows) {
        int[] widths = new int[rows.get(0).size()];
        rows.forEach(row -> Arrays.setAll(
                widths, column -> Math.max(widths[column], row.get(column).length())));
        StringBuilder text = new StringBuilder();
        for (List<String> row : rows) {
            for (int column = 0; column < widths.length; column++) {
                text.append(" ".repeat(2 + widths[column] - row.get(column).length()))
                        .append(row.get(column));
            }
            text.append('\n');
        }
        return text.toString();
    }
}
