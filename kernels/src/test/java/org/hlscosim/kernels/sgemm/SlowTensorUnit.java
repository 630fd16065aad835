package org.hlscosim.kernels.sgemm;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** The tensor unit's rules on exact decimals. */
final class SlowTensorUnit {
    private SlowTensorUnit() {}

    static int dot(long[] rowOfA, long[][] b, int column) {
        double sum = step(operand(rowOfA[0]) * operand(b[0][column]), -0.0);
        for (int p = 1; p < rowOfA.length; p++) {
            if (rowOfA[p] != 0 && b[p][column] != 0) {
                sum = step(operand(rowOfA[p]) * operand(b[p][column]), sum);
            }
        }
        return Float.floatToIntBits((float) sum);
    }

    /** As a double, in which the product of two is exact. */
    private static double operand(long bits) {
        return Float.intBitsToFloat((int) ((bits & 0x7f800000) == 0 ? bits & 0x80000000L : bits));
    }

    private static double step(double product, double sum) {
        double rough = product + sum;
        if (!Double.isFinite(rough) || rough == 0) {
            return rough;
        }
        // Where rounding to a double has reached the next power of two, rounding to 24 bits reaches it too.
        double unit = Math.scalb(1.0, Math.getExponent(rough) - 23);
        BigDecimal units = new BigDecimal(product).add(new BigDecimal(sum)).multiply(new BigDecimal(1 / unit));
        double rounded = units.setScale(0, RoundingMode.HALF_EVEN).intValueExact() * unit;
        return Math.abs(rounded) < Float.MIN_NORMAL ? Math.copySign(0, rounded) : (float) rounded;
    }
}
