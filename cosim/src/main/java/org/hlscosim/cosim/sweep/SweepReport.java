package org.hlscosim.cosim.sweep;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hlscosim.cosim.project.FlagWords;
import org.hlscosim.golden.check.Verdict;
import org.hlscosim.golden.sweep.Goal;
import org.hlscosim.golden.sweep.Ranking;
import org.hlscosim.golden.sweep.Study;

/**
 * All that a sweep found.
 *
 * @param resumed the points that an earlier run had measured
 * @param verified the points that were checked against C++
 */
public record SweepReport(
        Study study, Ranking ranking, Goal goal, int resumed, int verified, List<PointCheck.Failure> failures) {

    /** Enough to see whether a default follows a swept key. */
    private static final int SAMPLED_POINTS = 97;

    /** The cheapest point that meets the goal, if one is set. */
    public Optional<Ranking.Point> choice() {
        return goal.isSet() ? ranking.cheapest(goal) : Optional.empty();
    }

    public Verdict verdict() {
        return failures.isEmpty() && (!goal.isSet() || choice().isPresent()) ? Verdict.PASS : Verdict.FAIL;
    }

    Map<String, String> valuesOf(Ranking.Point point) {
        return study.grid().at(point.number());
    }

    /** The point's flags, to paste into a shell. */
    String flagsOf(Ranking.Point point) {
        return FlagWords.join(study.flags(valuesOf(point)));
    }

    int illegalPoints() {
        return study.grid().size() - ranking.legal().size();
    }

    /** The set-up and the counts, by label. */
    Map<String, String> facts() {
        Map<String, String> facts = new LinkedHashMap<>(study.facts());
        facts.put("fixed", fixedKeys());
        facts.remove("fixed", "");
        facts.put(
                "points",
                ranking.legal().size() + " legal, " + illegalPoints() + " illegal, "
                        + ranking.front().size() + " on the front"
                        + (resumed == 0 ? "" : "; " + resumed + " from an interrupted run"));
        if (verified > 0) {
            facts.put("verified", (verified - failures.size()) + " of " + verified + " points agree with the C++");
        }
        if (goal.isSet()) {
            facts.put("goal", goal.toString());
        }
        return facts;
    }

    /** A narrow key that was left at its default may be what holds the SQNR down. */
    private String fixedKeys() {
        Map<String, String> fixed =
                new LinkedHashMap<>(study.withDefaults(valuesOf(ranking.legal().get(0))));
        fixed.keySet().removeAll(varyingKeys());
        for (Ranking.Point point : thinned(ranking.legal(), SAMPLED_POINTS)) {
            fixed.entrySet().retainAll(study.withDefaults(valuesOf(point)).entrySet());
        }
        return fixed.entrySet().stream().map(Object::toString).collect(Collectors.joining(" "));
    }

    /** The figures that this sort of kernel gives. */
    List<Figure> knownFigures() {
        return Arrays.stream(Figure.values())
                .filter(figure -> ranking.legal().stream().anyMatch(point -> figure.of(point.figures()) != null))
                .toList();
    }

    List<String> varyingKeys() {
        return study.grid().definitions().keySet().stream()
                .filter(study.grid()::varies)
                .toList();
    }

    /** At most {@code most} of the items, evenly spread, with the first and the last. */
    static <T> List<T> thinned(List<T> items, int most) {
        return items.size() <= most
                ? items
                : IntStream.range(0, most)
                        .mapToObj(i -> items.get((int) ((long) i * (items.size() - 1) / (most - 1))))
                        .toList();
    }
}
