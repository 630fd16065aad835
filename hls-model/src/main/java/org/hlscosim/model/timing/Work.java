package org.hlscosim.model.timing;

import java.util.List;
import org.hlscosim.model.run.Arguments;

/**
 * A call's schedule as a sum: its cycles are {@code knownCycles} plus each constant times its count, if nothing stalls.
 *
 * @param counts in the order of {@link Schedule#constants()}
 */
public record Work(Arguments arguments, double knownCycles, List<Double> counts) {
    double cycles(double[] values) {
        double sum = knownCycles;
        for (int i = 0; i < values.length; i++) {
            sum += counts.get(i) * values[i];
        }
        return sum;
    }
}
