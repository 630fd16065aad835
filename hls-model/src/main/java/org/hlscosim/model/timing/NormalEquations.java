package org.hlscosim.model.timing;

import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.QRDecomposition;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.linear.SingularValueDecomposition;

/** A least-squares problem as sums over its points, so that leaving a point out is one subtraction. */
record NormalEquations(RealMatrix gram, RealVector moments) {
    /** With columns of unit length, a direction that is weaker than this is rounding noise. */
    private static final double LEAST_STRENGTH = 1e-11;

    private static final double LEAST_SHARE = 1e-4;

    static NormalEquations of(RealVector row, double target) {
        return new NormalEquations(row.outerProduct(row), row.mapMultiply(target));
    }

    NormalEquations plus(NormalEquations other) {
        return new NormalEquations(gram.add(other.gram), moments.add(other.moments));
    }

    NormalEquations minus(NormalEquations other) {
        return new NormalEquations(gram.subtract(other.gram), moments.subtract(other.moments));
    }

    /** The unknowns that can be traded against each other without changing any point. */
    List<Integer> undetermined() {
        SingularValueDecomposition parts = new SingularValueDecomposition(gram);
        double[] strengths = parts.getSingularValues();
        RealMatrix directions = parts.getV();
        return unknowns()
                .filter(unknown -> unknowns()
                        .anyMatch(direction -> strengths[direction] < LEAST_STRENGTH
                                && Math.abs(directions.getEntry(unknown, direction)) > LEAST_SHARE))
                .boxed()
                .toList();
    }

    /** The best solution with no negative unknown. A schedule has few, so each choice of zeros is simply tried. */
    RealVector solveNonNegative() {
        RealVector best = new ArrayRealVector(moments.getDimension());
        for (int choice = (1 << moments.getDimension()) - 1; choice > 0; choice--) {
            RealVector trial = solveFor(choice);
            // At a least-squares solution, this product is the fall in the squared error.
            if (trial.getMinValue() >= 0 && trial.dotProduct(moments) > best.dotProduct(moments)) {
                best = trial;
            }
        }
        return best;
    }

    private RealVector solveFor(int choice) {
        int[] free = unknowns().filter(unknown -> (choice >> unknown & 1) != 0).toArray();
        RealVector part = new QRDecomposition(gram.getSubMatrix(free, free))
                .getSolver()
                .solve(MatrixUtils.createRealVector(
                        IntStream.of(free).mapToDouble(moments::getEntry).toArray()));
        RealVector solution = new ArrayRealVector(moments.getDimension());
        for (int i = 0; i < free.length; i++) {
            solution.setEntry(free[i], part.getEntry(i));
        }
        return solution;
    }

    private IntStream unknowns() {
        return IntStream.range(0, moments.getDimension());
    }
}
