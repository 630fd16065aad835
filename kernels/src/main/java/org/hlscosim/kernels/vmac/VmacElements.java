package org.hlscosim.kernels.vmac;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.hlscosim.kernels.vliw.Field;
import org.hlscosim.model.ElementMap;
import org.hlscosim.model.Operand;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.run.Case;

/** Finds the elements of Y in a word, and those of the operands in the memory. */
record VmacElements(VmacConfig config) implements ElementMap {
    @Override
    public List<Field> fieldsIn(Case call, String port, int word) {
        Arguments arguments = call.arguments();
        int columns = (int) arguments.integer("n_cols");
        int words = config.wordsFor(columns);
        Rows y = new Rows(arguments.integer("y_addr") / config.lanes(), arguments.integer("y_rs") / config.lanes());
        int rows = arguments.flag("reduce") ? 1 : (int) arguments.integer("n_rows");
        // Where writes overlap, the last one stays.
        for (int row = rows - 1; row >= 0; row--) {
            long offset = config.wrap(word - y.start(row));
            if (offset < words) {
                long laps = (words - 1 - offset) / config.addressSpace();
                return fields(row, (int) (offset + laps * config.addressSpace()) * config.lanes(), columns);
            }
        }
        return List.of();
    }

    @Override
    public List<Operand> operands(Case call) {
        VmacCommand command = decode(call);
        ScalarType type = ScalarType.of(config.data());
        List<Operand> operands = new ArrayList<>();
        elementsRead(command).forEach((name, places) -> {
            int columns = name.equals("alpha") ? places.size() : command.columns();
            List<Operand.Place> imaginary = places.stream()
                    .map(place -> new Operand.Place(place.word(), place.lowBit() + type.bits()))
                    .toList();
            operands.add(new Operand(VmacDesign.MEMORY, name, ".re", type, columns, places));
            operands.add(new Operand(VmacDesign.MEMORY, name, ".im", type, columns, imaginary));
        });
        if (command.op() == Op.SCALAR_MULT && command.alphaIsDirect()) {
            operands.add(new Operand("al_re", "alpha", ".re", type, 1, List.of(new Operand.Place(0, 0))));
            operands.add(new Operand("al_im", "alpha", ".im", type, 1, List.of(new Operand.Place(0, 0))));
        }
        return operands;
    }

    @Override
    public boolean overwritesOperands(Case call) {
        VmacCommand command = decode(call);
        BitSet written = new BitSet();
        int rows = command.reduce() ? 1 : command.rows();
        places(command.y(), rows, command.columns()).forEach(place -> written.set(place.word()));
        return written.cardinality() < (long) rows * config.wordsFor(command.columns())
                || elementsRead(command).values().stream()
                        .flatMap(List::stream)
                        .anyMatch(place -> written.get(place.word()));
    }

    private VmacCommand decode(Case call) {
        return VmacCommand.decode(call.arguments(), config, new RowPort(config, config.data()).lanes());
    }

    private Map<String, List<Operand.Place>> elementsRead(VmacCommand command) {
        Map<String, List<Operand.Place>> elements = new LinkedHashMap<>();
        elements.put("A", places(command.a(), command.rows(), command.columns()));
        if (command.op() != Op.SCALAR_MULT) {
            elements.put("B", places(command.b(), command.rows(), command.columns()));
        }
        if (command.readsAlpha()) {
            elements.put(
                    "alpha",
                    IntStream.range(0, command.rows())
                            .mapToObj(row -> place(0, command.alphaElement() + row * command.alphaStride()))
                            .toList());
        }
        return elements;
    }

    private List<Operand.Place> places(Rows matrix, int rows, int columns) {
        List<Operand.Place> places = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                places.add(place(matrix.start(row), column));
            }
        }
        return places;
    }

    private Operand.Place place(long firstWord, long element) {
        int lane = (int) (element % config.lanes());
        return new Operand.Place(
                (int) config.wrap(firstWord + element / config.lanes()),
                2 * config.data().width() * lane);
    }

    private List<Field> fields(int row, int firstColumn, int columns) {
        int partBits = config.output().width();
        List<Field> fields = new ArrayList<>();
        int bit = 0;
        for (int column = firstColumn; column < Math.min(columns, firstColumn + config.lanes()); column++) {
            String element = "Y[" + row + "][" + column + "]";
            fields.add(Field.of(element + ".re", bit, config.output()));
            fields.add(Field.of(element + ".im", bit + partBits, config.output()));
            bit += 2 * partBits;
        }
        if (bit < config.wordBits()) {
            fields.add(Field.raw("Y[" + row + "] padding", bit, config.wordBits() - bit));
        }
        return fields;
    }
}
