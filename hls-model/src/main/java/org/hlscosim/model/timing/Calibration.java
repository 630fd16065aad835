package org.hlscosim.model.timing;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealVector;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.run.Arguments;

/**
 * A schedule's constants, fitted to measured cycles by least squares on the relative error. None may be negative: no
 * step gives time back, and allowing it lets a few points fit exactly and predict badly.
 */
public final class Calibration {
    /** A call, and the cycles that it took. */
    public record Point(Work work, long cycles) {}

    /**
     * How well a point is met.
     *
     * @param leftOut its cycles by a fit to the other sizes alone, if they determine one
     */
    public record Check(Point point, double fitted, OptionalDouble leftOut) {
        /** Model minus measurement, as a share of the measurement. */
        public double errorOf(double cycles) {
            return cycles / (double) point.cycles() - 1;
        }
    }

    private final List<Constant> constants;
    private final List<Point> points;
    private final int[] free;
    private final double[] held;
    private final RealVector scale;
    private final Map<String, Double> fitted = new LinkedHashMap<>();
    private final List<Check> checks = new ArrayList<>();
    private final int sizes;

    /**
     * Fits each constant that some point exercises and that {@code given} does not hold at a value.
     *
     * @throws BadInputException if the points do not determine them
     */
    public Calibration(List<Constant> constants, Map<String, Double> given, List<Point> points) {
        this.constants = constants;
        this.points = List.copyOf(points);
        free = IntStream.range(0, constants.size())
                .filter(i -> !given.containsKey(constants.get(i).name())
                        && countsOf(i).getMax() > 0)
                .toArray();
        if (free.length == 0) {
            throw new BadInputException("there is nothing to fit: the points exercise no constant that is not set");
        }
        held = PipelineModel.valuesOf(constants, given);
        IntStream.of(free).forEach(i -> held[i] = 0);
        RealVector squares = new ArrayRealVector(free.length);
        for (Point point : points) {
            squares = squares.add(rowOf(point).ebeMultiply(rowOf(point)));
        }
        scale = squares.map(Math::sqrt);

        // Calls with the same counts are one size. Leaving out only one of them would leave its answer in.
        Map<List<Double>, NormalEquations> bySize = new LinkedHashMap<>();
        points.forEach(point -> bySize.merge(sizeOf(point), equationOf(point), NormalEquations::plus));
        sizes = bySize.size();
        NormalEquations all =
                bySize.values().stream().reduce(NormalEquations::plus).orElseThrow();
        requireDetermined(all);
        double[] values = solve(all);
        IntStream.of(free).forEach(i -> fitted.put(constants.get(i).name(), values[i]));
        check(values, all, bySize);
    }

    /** The value of each constant that was fitted, by name. */
    public Map<String, Double> fitted() {
        return Map.copyOf(fitted);
    }

    /** One for each point, in order. */
    public List<Check> checks() {
        return List.copyOf(checks);
    }

    /** The number of points that the model can tell apart. */
    public int sizes() {
        return sizes;
    }

    /** The largest leave-one-out error, without its sign; empty if no size can be spared. */
    public OptionalDouble worstLeftOutError() {
        return checks.stream()
                .flatMapToDouble(check -> check.leftOut().stream().map(cycles -> Math.abs(check.errorOf(cycles))))
                .max();
    }

    /** Each way in which a call lies outside the points; none if its estimate is an interpolation. */
    public List<String> outside(Work query) {
        List<String> reasons = new ArrayList<>();
        for (int i = 0; i < constants.size(); i++) {
            DoubleSummaryStatistics seen = countsOf(i);
            double count = query.counts().get(i);
            if (count < seen.getMin() || count > seen.getMax()) {
                reasons.add("it pays " + constants.get(i).name() + " " + plain(count) + " times, the points "
                        + plain(seen.getMin()) + ".." + plain(seen.getMax()));
            }
        }
        Arguments arguments = query.arguments();
        for (int i = 0; i < arguments.ports().size(); i++) {
            Port.Argument port = arguments.ports().get(i);
            boolean isMode = port.type().kind() == ScalarType.Kind.FLAG
                    || !port.type().names().isEmpty();
            if (isMode && !wasMeasured(arguments, i)) {
                reasons.add("no point has " + port.name() + "="
                        + port.type().render(arguments.values().get(i)));
            }
        }
        return reasons;
    }

    private boolean wasMeasured(Arguments arguments, int position) {
        return points.stream()
                .anyMatch(point -> point.work().arguments().code(position).equals(arguments.code(position)));
    }

    private void check(double[] values, NormalEquations all, Map<List<Double>, NormalEquations> bySize) {
        Map<List<Double>, double[]> withoutSize = new HashMap<>();
        bySize.forEach((size, own) -> {
            NormalEquations others = all.minus(own);
            if (others.undetermined().isEmpty()) {
                withoutSize.put(size, solve(others));
            }
        });
        for (Point point : points) {
            double[] blind = withoutSize.get(sizeOf(point));
            checks.add(new Check(
                    point,
                    point.work().cycles(values),
                    blind == null
                            ? OptionalDouble.empty()
                            : OptionalDouble.of(point.work().cycles(blind))));
        }
    }

    private void requireDetermined(NormalEquations equations) {
        List<Integer> open = equations.undetermined();
        if (!open.isEmpty()) {
            throw new BadInputException(sizes + (sizes == 1 ? " size" : " sizes") + " of call cannot tell apart "
                    + open.stream().map(i -> constants.get(free[i]).name()).collect(Collectors.joining(", "))
                    + "; measure at least " + free.length
                    + " that vary each extent on its own, or hold a constant with --set NAME=CYCLES");
        }
    }

    private double[] solve(NormalEquations equations) {
        RealVector solution = equations.solveNonNegative().ebeDivide(scale);
        double[] values = held.clone();
        for (int i = 0; i < free.length; i++) {
            values[free[i]] = solution.getEntry(i);
        }
        return values;
    }

    private NormalEquations equationOf(Point point) {
        return NormalEquations.of(
                rowOf(point).ebeDivide(scale), 1 - point.work().cycles(held) / (double) point.cycles());
    }

    private RealVector rowOf(Point point) {
        return new ArrayRealVector(IntStream.of(free)
                .mapToDouble(i -> point.work().counts().get(i) / (double) point.cycles())
                .toArray());
    }

    private static List<Double> sizeOf(Point point) {
        return point.work().counts();
    }

    private DoubleSummaryStatistics countsOf(int constant) {
        return points.stream()
                .mapToDouble(point -> point.work().counts().get(constant))
                .summaryStatistics();
    }

    private static String plain(double count) {
        return BigDecimal.valueOf(count).stripTrailingZeros().toPlainString();
    }
}
