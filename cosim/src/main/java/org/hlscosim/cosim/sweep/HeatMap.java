package org.hlscosim.cosim.sweep;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.hlscosim.golden.sweep.Axis;
import org.hlscosim.golden.sweep.Grid;
import org.hlscosim.golden.sweep.Ranking;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/** The best SQNR at each pair of values of two axes, whatever the other axes are. */
public record HeatMap(List<Axis> axes, int across, int down) {
    private static final int MOST_VALUES = 64;

    /** Over the named axes, or with none named, over the two longest. A sweep of one axis gives one row. */
    public static HeatMap of(Grid grid, List<String> names) {
        List<Axis> axes = grid.axes();
        List<String> known = axes.stream().map(Axis::name).toList();
        for (String name : names) {
            if (!known.contains(name)) {
                throw Names.unknown("axis", name, known).at("--heat-map");
            }
        }
        if (!names.isEmpty() && (names.size() != 2 || names.get(0).equals(names.get(1)))) {
            throw new BadInputException("--heat-map takes two axes, as in X,Y. Known: " + String.join(", ", known));
        }
        List<Integer> chosen = names.isEmpty()
                ? IntStream.range(0, axes.size())
                        .boxed()
                        .sorted(Comparator.comparingInt(
                                i -> -axes.get(i).values().size()))
                        .limit(2)
                        .sorted()
                        .toList()
                : names.stream().map(known::indexOf).toList();
        return new HeatMap(axes, chosen.isEmpty() ? -1 : chosen.get(0), chosen.size() < 2 ? -1 : chosen.get(1));
    }

    private Axis axis(int position) {
        return position < 0 ? new Axis("", List.of("")) : axes.get(position);
    }

    /** For each point, where it stands among the values of an axis that are shown; -1 if it is left out. */
    private IntUnaryOperator writeAxis(String field, int position, JsonGenerator json) throws IOException {
        List<String> values = axis(position).values();
        List<Integer> shown =
                SweepReport.thinned(IntStream.range(0, values.size()).boxed().toList(), MOST_VALUES);
        json.writeObjectFieldStart(field);
        json.writeStringField("name", axis(position).name());
        json.writeFieldName("values");
        json.writeArray(shown.stream().map(values::get).toArray(String[]::new), 0, shown.size());
        json.writeEndObject();
        int stride = axes.stream()
                .skip(position + 1L)
                .mapToInt(later -> later.values().size())
                .reduce(1, Math::multiplyExact);
        return number -> Math.max(-1, Collections.binarySearch(shown, number / stride % values.size()));
    }

    /** Writes the fields {@code x} and {@code y}, and gives the best point of each cell by its column and row. */
    Map<List<Integer>, Ranking.Point> writeAxes(List<Ranking.Point> points, JsonGenerator json) throws IOException {
        IntUnaryOperator column = writeAxis("x", across, json);
        IntUnaryOperator row = writeAxis("y", down, json);
        Map<List<Integer>, Ranking.Point> best = new LinkedHashMap<>();
        for (Ranking.Point point : points) {
            List<Integer> cell = List.of(column.applyAsInt(point.number()), row.applyAsInt(point.number()));
            if (!cell.contains(-1)) {
                best.merge(cell, point, (held, next) -> next.sqnrDb() > held.sqnrDb() ? next : held);
            }
        }
        return best;
    }
}
