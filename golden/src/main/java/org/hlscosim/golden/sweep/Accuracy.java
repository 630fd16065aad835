package org.hlscosim.golden.sweep;

import org.hlscosim.model.input.BadInputException;

/**
 * How far results lie from the exact ones. Each part of a complex number counts alone.
 *
 * @param sqnrDb the exact results' power over the errors'; infinite where there is no error
 * @param bias the mean of result minus exact
 */
public record Accuracy(double sqnrDb, double maxError, double rmsError, double bias) {
    /** Refuses exact results that give no measure. */
    public static void requireMeasurable(double[] exact) {
        double power = 0;
        for (double number : exact) {
            power += number * number;
        }
        if (!(power > 0 && Double.isFinite(power))) {
            throw new BadInputException(
                    power == 0
                            ? "the unquantized result has no value but 0, so there is no signal to measure; give other data"
                            : "the unquantized result is NaN or too large for a double; give smaller data");
        }
    }

    public static Accuracy of(double[] results, double[] exact) {
        double signal = 0;
        double noise = 0;
        double sum = 0;
        double largest = 0;
        for (int i = 0; i < exact.length; i++) {
            double error = results[i] - exact[i];
            signal += exact[i] * exact[i];
            noise += error * error;
            sum += error;
            largest = Math.abs(error) > largest ? Math.abs(error) : largest;
        }
        if (!Double.isFinite(noise)) {
            throw new BadInputException("a result is NaN, or too large for a double");
        }
        return new Accuracy(
                10 * StrictMath.log10(signal / noise), largest, Math.sqrt(noise / exact.length), sum / exact.length);
    }
}
