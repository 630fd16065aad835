package org.hlscosim.model.real;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hlscosim.model.input.BadInputException;

/**
 * The real-valued inputs of a call.
 *
 * @param matrices each input's numbers row by row: its real parts and, if it is complex, its imaginary parts
 */
public record RealData(Map<String, Long> arguments, Map<String, List<double[]>> matrices) {
    private static final int MAX_NUMBERS = 1 << 26;

    /** Room for a matrix, unless it is above the limit. */
    public static double[] zeros(long rows, long columns) {
        if (rows > MAX_NUMBERS / columns) {
            throw new BadInputException(rows + " x " + columns + " numbers are above the limit of " + MAX_NUMBERS
                    + " for a matrix of a sweep");
        }
        return new double[(int) (rows * columns)];
    }

    public int integer(String argument) {
        return Math.toIntExact(Objects.requireNonNull(arguments.get(argument), argument));
    }

    public boolean flag(String argument) {
        return integer(argument) != 0;
    }

    /** The real parts of a matrix for 0, and its imaginary parts for 1. */
    public double[] part(String matrix, int part) {
        return Objects.requireNonNull(matrices.get(matrix), matrix).get(part);
    }
}
