package org.hlscosim.kernels.matmul;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.kernels.vliw.Field;
import org.hlscosim.model.ElementMap;
import org.hlscosim.model.Operand;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.run.Case;

/**
 * Finds the elements of C in a word, and those of A and B in the memory.
 *
 * @param fieldsOf the fields of a named element whose container starts at a bit of the word
 */
record ResultElements(
        Storage storage, int wordBits, List<ScalarType> operandTypes, BiFunction<String, Integer, List<Field>> fieldsOf)
        implements ElementMap {
    @Override
    public List<Field> fieldsIn(Case call, String port, int word) {
        Launch launch = Request.of(call.arguments(), storage).check(MemoryImage.MAX_BYTES);
        Matrix c = launch.c();
        long firstBit = (long) word * wordBits;
        long offset = firstBit / Byte.SIZE - c.address();
        int row = c.rows() == 1 ? 0 : (int) (offset / c.stride());
        if (offset < 0 || row >= c.rows()) {
            return List.of();
        }
        int containerBits = c.slot().container().bits();
        long bitInRow = firstBit - c.bitOf(row, 0);
        List<Field> fields = new ArrayList<>();
        for (int bit = 0; bit < wordBits && (bitInRow + bit) / containerBits < c.columns(); bit += containerBits) {
            long column = (bitInRow + bit) / containerBits;
            String name = "C[" + row + "][" + column + "]"
                    + (column < launch.schedule().tiling().n() ? "" : " padding");
            if (containerBits > wordBits) {
                fields.add(Field.raw(name + (bitInRow % containerBits == 0 ? " low half" : " high half"), 0, wordBits));
            } else {
                fields.addAll(fieldsOf.apply(name, bit));
            }
        }
        return fields;
    }

    @Override
    public List<Operand> operands(Case call) {
        if (operandTypes.stream().anyMatch(type -> type.bits() > wordBits)) {
            return List.of();
        }
        Launch launch = Request.of(call.arguments(), storage).check(MemoryImage.MAX_BYTES);
        return List.of(operand("A", launch.a(), operandTypes.get(0)), operand("B", launch.b(), operandTypes.get(1)));
    }

    private Operand operand(String name, Matrix matrix, ScalarType type) {
        List<Operand.Place> places = new ArrayList<>();
        for (int row = 0; row < matrix.rows(); row++) {
            for (int column = 0; column < matrix.columns(); column++) {
                long bit = matrix.bitOf(row, column);
                places.add(new Operand.Place((int) (bit / wordBits), (int) (bit % wordBits)));
            }
        }
        return new Operand(MatmulDesign.MEMORY, name, "", type, matrix.columns(), places);
    }
}
