package org.hlscosim.kernels.vmac;

import java.util.ArrayList;
import java.util.List;
import org.hlscosim.model.ElementMap;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.run.Case;

/** Finds the elements of Y in a word. */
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
