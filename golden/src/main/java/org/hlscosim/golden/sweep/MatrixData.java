package org.hlscosim.golden.sweep;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.hlscosim.golden.data.NumberFile;
import org.hlscosim.golden.stimulus.ArgumentBounds;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;
import org.hlscosim.model.port.Value;
import org.hlscosim.model.real.RealData;
import org.hlscosim.model.real.RealModel;
import org.hlscosim.model.stimulus.Bound;

/** Gathers the real-valued inputs of a kernel from the user's arguments and files, and from a signal for the rest. */
final class MatrixData {
    private final RealModel model;
    private final Map<String, Long> arguments = new LinkedHashMap<>();
    private final Set<String> settled = new HashSet<>();
    private final Map<String, Path> paths;
    private final Map<String, NumberFile> files = new HashMap<>();

    MatrixData(RealModel model, Map<String, String> given, Map<String, Path> paths) {
        this.model = model;
        this.paths = paths;
        model.choices().forEach(choice -> arguments.put(choice.name(), choice.byDefault()));
        given.forEach(this::pin);
        List<RealModel.Matrix> inputs = model.inputs(arguments);
        List<String> names = inputs.stream().map(RealModel.Matrix::name).toList();
        for (String name : paths.keySet()) {
            if (!names.contains(name)) {
                throw Names.unknown("input", name, names).at("--input");
            }
        }
        inputs.stream().filter(matrix -> paths.containsKey(matrix.name())).forEach(this::read);
    }

    private void pin(String name, String text) {
        RealModel.Choice choice = model.choices().stream()
                .filter(known -> known.name().equals(name))
                .findFirst()
                .orElseThrow(() -> Names.unknown("argument of a sweep", name, arguments.keySet())
                        .at("--arg"));
        try {
            Bound bound = ArgumentBounds.bound(choice.type(), text);
            if (!bound.min().equals(bound.max())) {
                throw new BadInputException("every point sees the same data, so give one value");
            }
            arguments.put(name, bound.min().longValueExact());
            settled.add(name);
        } catch (BadInputException problem) {
            throw problem.at("--arg " + name + "=" + Names.quote(text));
        }
    }

    /** Reads a file, whose shape settles the extents that no argument has. */
    private void read(RealModel.Matrix matrix) {
        NumberFile file = NumberFile.read(Objects.requireNonNull(paths.get(matrix.name())));
        files.put(matrix.name(), file);
        long elements = file.values().length / (file.isComplex() ? 2 : 1);
        boolean open = !settled.contains(matrix.rows()) && !settled.contains(matrix.columns());
        long columns =
                file.shape().isEmpty() ? 1 : file.shape().get(file.shape().size() - 1);
        if (open && !matrix.columns().equals(RealModel.Matrix.ONE)) {
            settle(matrix.columns(), columns);
        }
        settle(matrix.rows(), Math.max(1, elements / extent(matrix.columns())));
        settle(matrix.columns(), Math.max(1, elements / extent(matrix.rows())));
    }

    private void settle(String argument, long value) {
        if (!argument.equals(RealModel.Matrix.ONE) && !settled.contains(argument)) {
            pin(argument, Long.toString(value));
        }
    }

    private long extent(String argument) {
        return arguments.getOrDefault(argument, 1L);
    }

    RealData draw(Signal signal) {
        Map<String, List<double[]>> matrices = new LinkedHashMap<>();
        for (RealModel.Matrix matrix : model.inputs(arguments)) {
            NumberFile file = files.get(matrix.name());
            int count = matrix.complex() ? 2 : 1;
            List<double[]> parts = new ArrayList<>();
            for (int part = 0; part < count; part++) {
                double[] numbers = RealData.zeros(extent(matrix.rows()), extent(matrix.columns()));
                parts.add(
                        file == null
                                ? signal.fill(numbers, 2L * matrices.size() + part)
                                : copy(file, matrix, part, numbers));
            }
            matrices.put(matrix.name(), parts);
        }
        return new RealData(arguments, matrices);
    }

    private double[] copy(NumberFile file, RealModel.Matrix matrix, int part, double[] numbers) {
        double[] values = file.values();
        boolean paired = matrix.complex() && values.length == 2 * numbers.length;
        List<Long> shape = file.shape().stream()
                .filter(size -> size != 1)
                .map(Long::valueOf)
                .toList();
        long columns = extent(matrix.columns());
        boolean rowsAgree = shape.size() != 2
                || shape.get(1) == (paired && !file.isComplex() ? 2 * columns : columns)
                || (paired && !file.isComplex() && shape.get(1) == 2);
        if (!rowsAgree || !(paired || (values.length == numbers.length && !file.isComplex()))) {
            throw new BadInputException("--input " + matrix.name() + ": " + paths.get(matrix.name()) + " holds "
                    + (file.isComplex() ? "complex" : "real") + " numbers of shape " + file.shape() + ", but "
                    + matrix.name() + " is " + (matrix.complex() ? "complex" : "real") + " and " + spell(matrix.rows())
                    + " by " + spell(matrix.columns()));
        }
        if (paired || part == 0) {
            Arrays.setAll(numbers, i -> paired ? values[2 * i + part] : values[i]);
        }
        return numbers;
    }

    private String spell(String argument) {
        return argument.equals(RealModel.Matrix.ONE) ? "1" : argument + "=" + extent(argument);
    }

    /** As in {@code op=sum n_rows=4}. */
    String describeArguments() {
        StringJoiner text = new StringJoiner(" ");
        model.choices()
                .forEach(choice ->
                        text.add(choice.name() + "=" + choice.type().render(Value.of(extent(choice.name())))));
        return text.toString();
    }

    String describeInputs(Signal signal) {
        StringJoiner text = new StringJoiner("; ");
        List<String> drawn = new ArrayList<>();
        for (RealModel.Matrix matrix : model.inputs(arguments)) {
            NumberFile file = files.get(matrix.name());
            if (file == null) {
                drawn.add(matrix.name());
            } else {
                boolean realOnly =
                        matrix.complex() && file.values().length == extent(matrix.rows()) * extent(matrix.columns());
                text.add(matrix.name() + " from " + paths.get(matrix.name())
                        + (realOnly ? ", with imaginary parts of 0" : ""));
            }
        }
        return (drawn.isEmpty() ? text : text.add(String.join(" and ", drawn) + " " + signal)).toString();
    }
}
