package org.hlscosim.golden.sweep;

import java.math.BigDecimal;
import java.util.Locale;
import org.hlscosim.model.stimulus.Dice;

/** Seeded real-valued data from {@code low} up to, but not including, {@code high}; the same on every machine. */
public record Signal(Distribution distribution, double low, double high, long seed) {
    /** How the numbers lie in the range. */
    public enum Distribution {
        UNIFORM,
        /** About the middle, with half the range as its standard deviation. */
        GAUSSIAN,
        /** Every number at the end that is farther from zero, so that sums grow as fast as they can. */
        WORST_CASE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Fills an array. Each {@code stream} has numbers of its own. */
    public double[] fill(double[] numbers, long stream) {
        Dice dice = new Dice(seed, stream);
        double top = Math.nextDown(high);
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = switch (distribution) {
                case UNIFORM -> Math.max(low, Math.min(top, low + (high - low) * fraction(dice)));
                case GAUSSIAN -> (low + high + (high - low) * normal(dice)) / 2;
                case WORST_CASE -> -low >= high ? low : top;
            };
        }
        return numbers;
    }

    private static double fraction(Dice dice) {
        return (double) (dice.bits() >>> 11) * 0x1p-53;
    }

    /** Box and Muller's method, on functions that give the same bits in every JDK. */
    private static double normal(Dice dice) {
        return Math.sqrt(-2 * StrictMath.log(1 - fraction(dice))) * StrictMath.cos(2 * Math.PI * fraction(dice));
    }

    @Override
    public String toString() {
        return switch (distribution) {
            case UNIFORM -> "uniform in [" + plain(low) + ", " + plain(high) + "), seed " + seed;
            case GAUSSIAN ->
                "gaussian, mean " + plain((low + high) / 2) + ", deviation " + plain((high - low) / 2) + ", seed "
                        + seed;
            case WORST_CASE -> "worst-case in [" + plain(low) + ", " + plain(high) + ")";
        };
    }

    private static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
