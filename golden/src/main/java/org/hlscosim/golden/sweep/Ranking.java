package org.hlscosim.golden.sweep;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.hlscosim.model.real.Cost;

/** The points of a finished sweep, by cost and by error. */
public final class Ranking {
    private static final Pattern DIGITS = Pattern.compile("\\b\\d+");

    private final CostMeasure measure;
    private final List<Point> legal = new ArrayList<>();
    private final List<Point> byCost;
    private final List<Point> front = new ArrayList<>();
    private final BitSet onFront = new BitSet();
    private final List<Refusal> refusals;

    /** The cost that ranks points; the other breaks ties. */
    public enum CostMeasure {
        STORAGE,
        DSP;

        public long of(Cost cost) {
            return this == STORAGE ? cost.storageBits() : cost.dspBlocks();
        }
    }

    /** A legal point, and its number in the grid. */
    public record Point(int number, PointResult.Measured figures) {
        public double sqnrDb() {
            return figures.accuracy().sqnrDb();
        }
    }

    /** Illegal points whose reasons differ only in their numbers, with the reason of the first. */
    public record Refusal(int points, String reason) {}

    public Ranking(List<PointResult> results, CostMeasure measure) {
        this.measure = measure;
        Map<String, String> rules = new HashMap<>();
        Map<String, Refusal> refused = new LinkedHashMap<>();
        for (int number = 0; number < results.size(); number++) {
            if (results.get(number) instanceof PointResult.Illegal illegal) {
                String rule = rules.computeIfAbsent(
                        illegal.reason(), reason -> DIGITS.matcher(reason).replaceAll(""));
                refused.merge(
                        rule,
                        new Refusal(1, illegal.reason()),
                        (first, next) -> new Refusal(first.points + 1, first.reason));
            } else {
                legal.add(new Point(number, (PointResult.Measured) results.get(number)));
            }
        }
        refusals = refused.values().stream()
                .sorted(Comparator.comparingInt(refusal -> -refusal.points))
                .toList();
        byCost = new ArrayList<>(legal);
        byCost.sort(this::compare);
        findFront();
    }

    private int compare(Point left, Point right) {
        Cost one = left.figures.cost();
        Cost other = right.figures.cost();
        int order = Long.compare(measure.of(one), measure.of(other));
        order = order != 0 ? order : Long.compare(one.storageBits(), other.storageBits());
        order = order != 0 ? order : Long.compare(one.dspBlocks(), other.dspBlocks());
        return order != 0 ? order : Double.compare(right.sqnrDb(), left.sqnrDb());
    }

    private void findFront() {
        for (Point point : byCost) {
            Point last = front.isEmpty() ? null : front.get(front.size() - 1);
            if (last == null || point.sqnrDb() > last.sqnrDb()) {
                if (last != null && costOf(last) == costOf(point)) {
                    front.remove(front.size() - 1);
                }
                front.add(point);
            }
        }
        front.forEach(point -> onFront.set(point.number));
    }

    public CostMeasure measure() {
        return measure;
    }

    public long costOf(Point point) {
        return measure.of(point.figures.cost());
    }

    /** In the order of the grid. */
    public List<Point> legal() {
        return legal;
    }

    /** The commonest first. */
    public List<Refusal> refusals() {
        return refusals;
    }

    /** The Pareto front, by rising cost: each point has less error than any that costs no more. Of equals, one stands. */
    public List<Point> front() {
        return front;
    }

    public boolean isOnFront(Point point) {
        return onFront.get(point.number);
    }

    public Optional<Point> cheapest(Goal goal) {
        return byCost.stream().filter(point -> goal.isMetBy(point.figures)).findFirst();
    }
}
