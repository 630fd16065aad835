package org.hlscosim.golden.sweep;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/**
 * The values of one key. A value is the first text, then for each axis one of its values and the next text.
 *
 * @param texts one more than there are axes
 */
record ValuePattern(List<String> texts, List<Axis> axes) {
    /** A key's whole value, or one argument of a type. */
    static final Pattern SEGMENT = Pattern.compile("[^<>,]+");

    private static final Pattern RANGE =
            Pattern.compile("([+-]?\\d{1,9})\\s*\\.\\.\\s*([+-]?\\d{1,9})(?:\\s*:\\s*([+-]?\\d{1,9}))?");
    private static final Pattern OTHER_RANGE =
            Pattern.compile("\\s*(\\d{1,9})\\s*(?:[-\u2013]|:(?:\\d+:)?)\\s*(\\d{1,9})\\s*");
    private static final String ARGUMENT_NAMES = "WIQON";

    /** Reads a list of values, where each may be a range, or a type with ranges and {@code A|B} for its arguments. */
    static ValuePattern parse(String key, String text) {
        List<String> items = splitAtOuterCommas(text);
        if (items.size() == 1) {
            return ofItem(key, items.get(0));
        }
        List<String> values = new ArrayList<>();
        for (String item : items) {
            ValuePattern pattern = ofItem(key, item);
            Grid.requireWithinLimit(pattern.size().add(BigInteger.valueOf(values.size())));
            for (int index = 0, size = pattern.size().intValue(); index < size; index++) {
                values.add(pattern.at(index));
            }
        }
        return new ValuePattern(List.of("", ""), List.of(new Axis(key, values)));
    }

    BigInteger size() {
        BigInteger size = BigInteger.ONE;
        for (Axis axis : axes) {
            size = size.multiply(BigInteger.valueOf(axis.values().size()));
        }
        return size;
    }

    /** The value at a position, with the last axis running fastest. */
    String at(int index) {
        String value = texts.get(axes.size());
        int rest = index;
        for (int i = axes.size() - 1; i >= 0; i--) {
            List<String> values = axes.get(i).values();
            value = texts.get(i) + values.get(rest % values.size()) + value;
            rest /= values.size();
        }
        return value;
    }

    private static List<String> splitAtOuterCommas(String text) {
        List<String> items = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            char mark = i < text.length() ? text.charAt(i) : ',';
            depth += "<({".indexOf(mark) >= 0 ? 1 : ">)}".indexOf(mark) >= 0 ? -1 : 0;
            if (i == text.length() || (mark == ',' && depth == 0)) {
                items.add(requireValue(text.substring(start, i)));
                start = i + 1;
            }
        }
        return items;
    }

    private static String requireValue(String text) {
        if (text.isBlank()) {
            throw new BadInputException("a value is empty");
        }
        return text.strip();
    }

    private static ValuePattern ofItem(String key, String item) {
        List<String> texts = new ArrayList<>();
        List<Axis> axes = new ArrayList<>();
        boolean isType = item.endsWith(">");
        int done = 0;
        int argument = -1;
        for (Matcher segment = SEGMENT.matcher(item); segment.find(); argument++) {
            refuseOtherRange(segment.group());
            if (segment.group().contains("..") || (isType && segment.group().contains("|"))) {
                texts.add(item.substring(done, segment.start()));
                done = segment.end();
                String part = argument < 0
                        ? ""
                        : argument < ARGUMENT_NAMES.length() ? "." + ARGUMENT_NAMES.charAt(argument) : "." + argument;
                axes.add(new Axis(key + part, choices(segment.group())));
                Grid.requireWithinLimit(new ValuePattern(texts, axes).size());
            }
        }
        texts.add(item.substring(done));
        return new ValuePattern(texts, axes);
    }

    /** {@code 4-8} would be worked out as -4, which integer bits may well be. */
    private static void refuseOtherRange(String segment) {
        Matcher ends = OTHER_RANGE.matcher(segment);
        if (ends.matches()
                && (segment.contains(":") || Long.parseLong(ends.group(1)) < Long.parseLong(ends.group(2)))) {
            throw noRange(segment.strip());
        }
    }

    private static BadInputException noRange(String text) {
        return new BadInputException(
                Names.quote(text) + " is no range; write LO..HI or LO..HI:STEP, in whole numbers of up to 9 digits");
    }

    private static List<String> choices(String segment) {
        List<String> values = new ArrayList<>();
        for (String choice : segment.split("\\|", -1)) {
            if (choice.contains("..")) {
                addRange(choice.strip(), values);
            } else {
                values.add(requireValue(choice));
            }
        }
        return values;
    }

    private static void addRange(String text, List<String> values) {
        Matcher range = RANGE.matcher(text);
        if (!range.matches()) {
            throw noRange(text);
        }
        long low = Long.parseLong(range.group(1));
        long high = Long.parseLong(range.group(2));
        long step = range.group(3) == null ? 1 : Long.parseLong(range.group(3));
        if (low > high || step < 1) {
            throw new BadInputException("the range " + text + " is empty; "
                    + (low > high ? "put the lower end first" : "its step must be at least 1"));
        }
        Grid.requireWithinLimit(BigInteger.valueOf(values.size() + (high - low) / step + 1));
        for (long value = low; value <= high; value += step) {
            values.add(Long.toString(value));
        }
    }
}
