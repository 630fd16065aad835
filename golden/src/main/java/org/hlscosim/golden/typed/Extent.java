package org.hlscosim.golden.typed;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;
import org.hlscosim.model.stimulus.Dice;

/**
 * The elements that a port is given: a formula of numbers and arguments such as {@code rows*cols/4+1}, or a range
 * between two such as {@code 1..n}.
 */
public final class Extent {
    private static final String FACTOR = "(\\d{1,10}|[A-Za-z_]\\w*(\\.[A-Za-z_]\\w*|\\[\\d+])*)";
    private static final String TERM = FACTOR + "(\\*" + FACTOR + ")*(/[1-9]\\d{0,8})?";
    private static final String FORMULA = TERM + "([+-]" + TERM + ")*";
    private static final BigInteger LARGEST = BigInteger.valueOf(Integer.MAX_VALUE - 1);
    private static final int SHORT = 32;

    private final String text;
    private final List<Term> least;
    private final List<Term> most;
    private final int ownRoll;

    /** A product, divided and rounded up, since a partly filled word still counts. */
    private record Term(int sign, List<String> factors, BigInteger divisor) {
        BigInteger value(Function<String, BigInteger> argument) {
            BigInteger product = BigInteger.ONE;
            for (String factor : factors) {
                product = product.multiply(isName(factor) ? argument.apply(factor) : new BigInteger(factor));
            }
            BigInteger[] parts = product.divideAndRemainder(divisor);
            BigInteger quotient = parts[1].signum() > 0 ? parts[0].add(BigInteger.ONE) : parts[0];
            return sign < 0 ? quotient.negate() : quotient;
        }
    }

    /** Parses the text. Anything else is bad input. */
    public Extent(String given) {
        this(given, 0);
    }

    private Extent(String given, int ownRoll) {
        this.ownRoll = ownRoll;
        text = given.replace(" ", "");
        if (text.length() >= 200 || !text.matches(FORMULA + "(\\.\\." + FORMULA + ")?")) {
            throw malformed(given);
        }
        String[] ends = text.split("\\.\\.", -1);
        least = terms(ends[0]);
        most = terms(ends[ends.length - 1]);
        if (arguments().isEmpty() && count(least, BigInteger::new) > count(most, BigInteger::new)) {
            throw malformed(given);
        }
    }

    private static BadInputException malformed(String given) {
        return new BadInputException(
                "depth " + Names.quote(given)
                        + ": expected a number, LO..HI, or arguments and numbers joined by * + - and /NUMBER, as in rows*cols/4");
    }

    private static List<Term> terms(String formula) {
        List<Term> terms = new ArrayList<>();
        for (String term : formula.split("(?=[+-])", -1)) {
            String[] parts = term.replaceFirst("^[+-]", "").split("/", -1);
            terms.add(new Term(
                    term.startsWith("-") ? -1 : 1,
                    List.of(parts[0].split("\\*", -1)),
                    parts.length == 1 ? BigInteger.ONE : new BigInteger(parts[1])));
        }
        return terms;
    }

    /** This range for a port that need not keep step with others. Each such port has its own {@code number}, from 0. */
    public Extent outOfStep(int number) {
        return new Extent(text, number + 1);
    }

    public boolean keepsStep() {
        return ownRoll == 0;
    }

    /** The arguments that it follows. */
    public List<String> arguments() {
        return Stream.concat(least.stream(), most.stream())
                .flatMap(term -> term.factors().stream())
                .filter(Extent::isName)
                .distinct()
                .toList();
    }

    /** The count for one case. Ports with the same range that keep step get the same count from the same dice. */
    public long draw(Function<String, BigInteger> argument, Dice dice) {
        long low = count(least, argument);
        int spread = (int) Math.max(0, count(most, argument) - low);
        if (spread == 0) {
            return low;
        }
        // Ports that are out of step are still full together, or as long as each other, in half the cases.
        int relation = keepsStep() ? 1 : dice.below(4);
        if (relation == 0) {
            return low + spread;
        }
        Dice own = relation == 1 ? dice : new Dice(dice.bits(), ownRoll);
        if (own.oneIn(4)) {
            return low + (long) spread * own.below(2);
        }
        return low + own.below((spread > SHORT && own.oneIn(2) ? SHORT : spread) + 1);
    }

    /** Whether a case with these arguments may have that many elements. */
    public boolean allows(long count, Function<String, BigInteger> argument) {
        return count == nearest(count, argument);
    }

    /** The allowed count that is nearest to {@code count}. */
    long nearest(long count, Function<String, BigInteger> argument) {
        return Math.max(count(least, argument), Math.min(count, count(most, argument)));
    }

    private static long count(List<Term> formula, Function<String, BigInteger> argument) {
        BigInteger sum = BigInteger.ZERO;
        for (Term term : formula) {
            sum = sum.add(term.value(argument));
        }
        return sum.max(BigInteger.ZERO).min(LARGEST).longValue();
    }

    private static boolean isName(String factor) {
        return !Character.isDigit(factor.charAt(0));
    }

    @Override
    public String toString() {
        return text;
    }
}
