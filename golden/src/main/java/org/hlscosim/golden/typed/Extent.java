package org.hlscosim.golden.typed;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;
import org.hlscosim.model.stimulus.Dice;

/**
 * The elements that a port is given: a number, a range of numbers such as {@code 1..32}, or a sum of products of
 * numbers and arguments such as {@code rows*cols+1}.
 */
public final class Extent {
    private static final String FACTOR = "(\\d{1,10}|[A-Za-z_]\\w*(\\.[A-Za-z_]\\w*|\\[\\d+])*)";
    private static final BigInteger LARGEST = BigInteger.valueOf(Integer.MAX_VALUE);

    private final String text;
    private final List<List<String>> terms = new ArrayList<>();
    private final long spread;

    /** Parses the text. Anything else is bad input. */
    public Extent(String given) {
        text = given.replace(" ", "");
        if (text.matches("\\d{1,9}\\.\\.\\d{1,9}")) {
            String[] ends = text.split("\\.\\.", -1);
            terms.add(List.of(ends[0]));
            spread = Long.parseLong(ends[1]) - Long.parseLong(ends[0]);
        } else if (text.length() < 200 && text.matches(FACTOR + "([*+-]" + FACTOR + ")*")) {
            for (String term : text.replace("-", "+-1*").split("\\+", -1)) {
                terms.add(List.of(term.split("\\*", -1)));
            }
            spread = 0;
        } else {
            spread = -1;
        }
        if (spread < 0) {
            throw new BadInputException("depth " + Names.quote(given)
                    + ": expected a number, LO..HI, or arguments and numbers joined by * + -, as in rows*cols");
        }
    }

    /** The arguments that it follows. */
    public List<String> arguments() {
        return terms.stream()
                .flatMap(List::stream)
                .filter(Extent::isName)
                .distinct()
                .toList();
    }

    /** The count for one case. Ports with the same range get the same count from the same dice. */
    public long draw(Function<String, BigInteger> argument, Dice dice) {
        long least = least(argument);
        return spread == 0 ? least : least + (dice.oneIn(4) ? spread * dice.below(2) : dice.below((int) spread + 1));
    }

    /** Whether a case with these arguments may have that many elements. */
    public boolean allows(long count, Function<String, BigInteger> argument) {
        long least = least(argument);
        return count >= least && count <= least + spread;
    }

    private long least(Function<String, BigInteger> argument) {
        BigInteger sum = BigInteger.ZERO;
        for (List<String> term : terms) {
            BigInteger product = BigInteger.ONE;
            for (String factor : term) {
                product = product.multiply(isName(factor) ? argument.apply(factor) : new BigInteger(factor));
            }
            sum = sum.add(product);
        }
        return sum.max(BigInteger.ZERO).min(LARGEST).longValue();
    }

    private static boolean isName(String factor) {
        return !Character.isDigit(factor.charAt(factor.length() - 1)) || !factor.matches("-?\\d+");
    }

    @Override
    public String toString() {
        return text;
    }
}
