package org.hlscosim.golden.data;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;
import org.jspecify.annotations.Nullable;

/** Gathers the cells of a table as numbers, and refuses a table whose commas and points could be read two ways. */
final class NumberCells {
    private static final String UNSIGNED = "(?:\\d+(?:[.,]\\d*)?|[.,]\\d+)(?:[eE][+-]?\\d+)?";
    private static final Pattern REAL = Pattern.compile("[+-]?" + UNSIGNED);
    private static final Pattern COMPLEX =
            Pattern.compile("\\(?([+-]?" + UNSIGNED + "(?=\\s*[+-]))?\\s*([+-]?)\\s*(" + UNSIGNED + ")[ij]\\)?");
    private static final Pattern LONG_WHOLE = Pattern.compile("[+-]?\\d{16,400}");
    private static final Pattern THOUSANDS = Pattern.compile("[+-]?[1-9]\\d{0,2},\\d{3}");
    private static final Pattern ONLY_A_FRACTION = Pattern.compile("0\\d+");

    private final DoubleStream.Builder realParts = DoubleStream.builder();
    private final DoubleStream.Builder imaginaryParts = DoubleStream.builder();
    private boolean complex;
    private @Nullable Cell first;
    private @Nullable Cell withPoint;
    private @Nullable Cell withComma;
    private boolean commaIsDecimal;
    private boolean couldBeSplitDecimals = true;
    private boolean hasSplitMark;
    private boolean firstRowCountsUp = true;
    private boolean startsWithZeros = true;

    private record Cell(String text, long line, int column) {
        BadInputException problem(String rule) {
            return new BadInputException("line " + line + ", column " + column + ": " + Names.quote(text) + " " + rule);
        }
    }

    void add(String given, long line, int column) {
        Cell cell = new Cell(given, line, column);
        String text = given.replace('\u2212', '-');
        first = first == null ? cell : first;
        firstRowCountsUp = firstRowCountsUp && (line != first.line || text.equals(Integer.toString(column - 1)));
        if (REAL.matcher(text).matches()) {
            realParts.add(number(text, cell));
            imaginaryParts.add(0);
        } else {
            Matcher parts = COMPLEX.matcher(text);
            if (!parts.matches()) {
                throw cell.problem(
                        text.isEmpty()
                                ? "is empty; every cell needs a number, and no column may be an index"
                                : "is not a finite number, written as in 3, -0.25, 1e-3 or 1+2i");
            }
            complex = true;
            realParts.add(parts.group(1) == null ? 0 : number(parts.group(1), cell));
            imaginaryParts.add(number(parts.group(2) + parts.group(3), cell));
        }
        if (couldBeSplitDecimals) {
            couldBeSplitDecimals = text.matches(column == 1 ? "-?\\d+" : "\\d+([eE]-\\d+)?");
            hasSplitMark |= column == 1
                    ? text.equals("-0")
                    : ONLY_A_FRACTION.matcher(text).matches();
            startsWithZeros &= column > 1 || text.equals("0");
        }
    }

    private double number(String text, Cell cell) {
        if (text.indexOf(',') >= 0) {
            withComma = withComma == null ? cell : withComma;
            commaIsDecimal = commaIsDecimal || !THOUSANDS.matcher(text).matches();
        } else if (withPoint == null && text.indexOf('.') >= 0) {
            withPoint = cell;
        }
        double value = Double.parseDouble(text.replace(',', '.'));
        if (Double.isInfinite(value)) {
            throw cell.problem("is too large for a double");
        }
        try {
            return LONG_WHOLE.matcher(text).matches() ? NumberFile.exactly(new BigInteger(text)) : value;
        } catch (BadInputException problem) {
            throw problem.at("line " + cell.line);
        }
    }

    /** {@code titleCells} counts the names above a table that commas separate: 0 if it has none, -1 for other tables. */
    NumberFile finish(int rows, int columns, int titleCells) {
        if (withComma != null && withPoint != null) {
            throw withComma.problem("has a comma, but line " + withPoint.line
                    + " has a point; use one decimal mark, and no thousands separator");
        }
        if (withComma != null && !commaIsDecimal) {
            throw withComma.problem(
                    "could have a decimal comma or a thousands separator; use a decimal point, and no separator");
        }
        if (first != null
                && columns == 2
                && titleCells >= 0
                && titleCells < 2
                && couldBeSplitDecimals
                && (hasSplitMark || (rows > 2 && startsWithZeros) || titleCells == 1)) {
            throw first.problem(
                    "could be the first of two columns, or end at a decimal comma; use decimal points, or name both columns above");
        }
        if (first != null && firstRowCountsUp && columns > 1 && titleCells == 0 && withPoint != null) {
            throw first.problem(
                    "starts a row 0,1,... that could be column names; save with header=False, or write 0.0");
        }
        double[] real = realParts.build().toArray();
        if (!complex) {
            return new NumberFile(List.of(rows, columns), real, false);
        }
        double[] imaginary = imaginaryParts.build().toArray();
        double[] both = new double[2 * real.length];
        Arrays.setAll(both, i -> i % 2 == 0 ? real[i / 2] : imaginary[i / 2]);
        return new NumberFile(List.of(rows, columns), both, true);
    }
}
