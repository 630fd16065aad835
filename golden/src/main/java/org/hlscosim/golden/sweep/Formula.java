package org.hlscosim.golden.sweep;

import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hlscosim.fixedpoint.expression.Evaluation;
import org.hlscosim.fixedpoint.expression.ExpressionException;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/** Values that follow other keys, such as {@code 8*DATA_BW} and {@code ap_fixed<2*W,4>}. */
public final class Formula {
    private static final Pattern NAME = Pattern.compile("\\b[A-Za-z_]\\w*");
    private static final Pattern ARITHMETIC = Pattern.compile("[-+*/%()\\d\\s]+");
    private static final Pattern WHOLE = Pattern.compile("\\s*-?\\d*\\s*");

    private Formula() {}

    static Set<String> namesIn(String text) {
        Set<String> names = new LinkedHashSet<>();
        for (Matcher name = NAME.matcher(text); name.find(); ) {
            names.add(name.group());
        }
        return names;
    }

    /** The text with each key replaced by its value, and then its arithmetic worked out. */
    static String apply(String text, Map<String, String> values) {
        String filled = NAME.matcher(text)
                .replaceAll(name -> Matcher.quoteReplacement(values.getOrDefault(name.group(), name.group())));
        return ValuePattern.SEGMENT
                .matcher(filled)
                .replaceAll(segment -> Matcher.quoteReplacement(workOut(segment.group())));
    }

    /** The value of C's arithmetic on integers, in decimal. Any other text stays as it is. */
    public static String workOut(String text) {
        if (WHOLE.matcher(text).matches() || !ARITHMETIC.matcher(text).matches()) {
            return text;
        }
        try {
            return Evaluation.of(text.replace("--", "- -")).decimal();
        } catch (ExpressionException problem) {
            throw new BadInputException(Names.quote(text) + " has no value: " + problem.getMessage(), problem);
        }
    }
}
