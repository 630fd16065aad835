package org.hlscosim.cosim.timing;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.hlscosim.axi.Burst.Direction;
import org.hlscosim.cosim.report.TextTable;
import org.hlscosim.model.timing.Calibration;
import org.hlscosim.model.timing.ChannelLoad;
import org.hlscosim.model.timing.Estimate;

/** The report for a terminal. */
public final class TimingText {
    private static final int POINTS_LISTED = 12;
    private static final String NOTHING = "-";

    private TimingText() {}

    public static String of(TimingReport report) {
        StringBuilder text = new StringBuilder(headline(report) + "\n");
        text.append("  call: " + report.arguments() + "\n");
        if (!report.kernel().config().values().isEmpty()) {
            text.append("  configuration: " + report.kernel().config() + "\n");
        }
        text.append('\n').append(channels(report));
        if (report.estimate() != null) {
            text.append('\n').append(loops(report.estimate())).append('\n').append(constants(report));
        }
        if (report.fit() != null) {
            text.append('\n').append(fit(report.fit()));
        }
        report.notes().forEach(note -> text.append('\n').append(note).append('\n'));
        return text.toString();
    }

    static String headline(TimingReport report) {
        String name = report.kernel().name();
        Estimate estimate = report.estimate();
        if (estimate == null) {
            return name + ": bus figures only; this kernel has no cycle model";
        }
        String stalls =
                estimate.stallCycles() == 0 ? "" : ", " + estimate.stallCycles() + " of them stalled on the bus";
        return name + ": " + estimate.cycles() + " cycles" + stalls + " (" + report.basis() + " estimate)";
    }

    static String nameOf(Direction direction) {
        return direction.name().toLowerCase(Locale.ROOT);
    }

    private static String channels(TimingReport report) {
        List<List<String>> rows = table("port", "words", "bursts", "mean burst length", "occupancy");
        for (ChannelLoad load : report.channels()) {
            rows.add(List.of(
                    load.memory() + " " + nameOf(load.direction()),
                    Long.toString(load.words()),
                    Long.toString(load.bursts()),
                    load.bursts() == 0 ? NOTHING : brief(load.meanBurstLength()),
                    report.estimate() == null
                            ? NOTHING
                            : percent("%.1f%%", load.occupancy(report.estimate().cycles()))));
        }
        return TextTable.of(rows);
    }

    private static String loops(Estimate estimate) {
        List<List<String>> rows = table("step", "runs", "trips", "II", "depth", "cycles");
        for (Estimate.Loop loop : estimate.loops()) {
            rows.add(List.of(
                    ". ".repeat(loop.level()) + loop.name(),
                    Long.toString(loop.runs()),
                    loop.trips() == 0 ? NOTHING : Long.toString(loop.trips()),
                    loop.ii() == 0 ? NOTHING : brief(loop.ii()),
                    loop.depth() == 0 ? NOTHING : brief(loop.depth()),
                    Long.toString(loop.cycles())));
        }
        return TextTable.of(rows);
    }

    private static String constants(TimingReport report) {
        List<List<String>> rows = table("constant", "cycles", "value is", "meaning; source of the nominal value");
        for (TimingReport.Setting setting : report.constants()) {
            rows.add(List.of(
                    setting.constant().name(),
                    brief(setting.cycles()),
                    setting.origin(),
                    setting.constant().meaning()));
        }
        return TextTable.of(rows);
    }

    private static String fit(TimingReport.Fit fit) {
        Calibration calibration = fit.calibration();
        List<Calibration.Check> checks = calibration.checks();
        StringBuilder text = new StringBuilder(
                "Fitted to " + checks.size() + " points of " + calibration.sizes() + " sizes in " + fit.file());
        text.append(checks.size() > POINTS_LISTED ? "; the " + POINTS_LISTED + " worst:\n" : ":\n");
        List<List<String>> rows = table("point", "measured", "fitted", "error", "left out", "error");
        IntStream.range(0, checks.size())
                .boxed()
                .sorted(Comparator.comparingDouble(position -> -miss(checks.get(position))))
                .limit(POINTS_LISTED)
                .sorted()
                .forEach(position -> rows.add(point(fit.places().get(position), checks.get(position))));
        text.append(TextTable.of(rows)).append(leftOut(calibration));
        fit.outside().forEach(reason -> text.append("This call lies outside the points: " + reason + ".\n"));
        return text.toString();
    }

    private static double miss(Calibration.Check check) {
        return Math.abs(check.errorOf(check.leftOut().orElse(check.fitted())));
    }

    private static List<String> point(String place, Calibration.Check check) {
        OptionalDouble blind = check.leftOut();
        return List.of(
                place,
                Long.toString(check.point().cycles()),
                Long.toString(Math.round(check.fitted())),
                percent("%+.2f%%", check.errorOf(check.fitted())),
                blind.isEmpty() ? NOTHING : Long.toString(Math.round(blind.getAsDouble())),
                blind.isEmpty() ? NOTHING : percent("%+.2f%%", check.errorOf(blind.getAsDouble())));
    }

    private static String leftOut(Calibration calibration) {
        OptionalDouble worst = calibration.worstLeftOutError();
        if (worst.isEmpty()) {
            return "Leave-one-out error: unknown, since the fit needs every size. Measure one more.\n";
        }
        long needed = calibration.checks().stream()
                .filter(check -> check.leftOut().isEmpty())
                .count();
        return "Leave-one-out error: at most " + percent("%.2f%%", worst.getAsDouble())
                + (needed == 0 ? "" : ", not counting " + needed + " that the fit cannot do without") + ".\n";
    }

    private static List<List<String>> table(String... titles) {
        return new ArrayList<>(List.of(List.of(titles)));
    }

    private static String percent(String format, double share) {
        return String.format(Locale.ROOT, format, 100 * share);
    }

    private static String brief(double number) {
        return BigDecimal.valueOf(number)
                .setScale(2, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }
}
