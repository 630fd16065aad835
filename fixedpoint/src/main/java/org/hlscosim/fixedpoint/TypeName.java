package org.hlscosim.fixedpoint;

import java.util.Arrays;
import java.util.List;

/** Reads C++ type names. */
final class TypeName {
    private static final List<String> TEMPLATES = List.of("ap_int", "ap_uint", "ap_fixed", "ap_ufixed");

    private final String text;

    private TypeName(String text) {
        this.text = text;
    }

    static FixedFormat parse(String text) {
        return new TypeName(text.strip()).format();
    }

    private FixedFormat format() {
        int open = text.indexOf('<');
        String template = open < 0 ? text : text.substring(0, open).strip();
        if (!TEMPLATES.contains(template)) {
            throw refusal("a type is ap_int<W>, ap_uint<W>, ap_fixed<W,I[,Q[,O[,N]]]> or ap_ufixed<W,I[,Q[,O[,N]]]>");
        }
        boolean integer = template.endsWith("int");
        boolean signed = !template.startsWith("ap_u");
        String[] arguments = open >= 0 && text.endsWith(">")
                ? text.substring(open + 1, text.length() - 1).split(",", -1)
                : new String[0];
        if (integer ? arguments.length != 1 : arguments.length < 2 || arguments.length > 5) {
            throw refusal("expected " + template + (integer ? "<W>" : "<W,I[,Q[,O[,N]]]>"));
        }
        int width = number("width", arguments[0]);
        return new FixedFormat(
                integer,
                signed,
                width,
                integer ? width : number("integer bits", arguments[1]),
                arguments.length > 2 ? mode("quantization", arguments[2], Quantization.values()) : Quantization.AP_TRN,
                arguments.length > 3 ? mode("overflow", arguments[3], Overflow.values()) : Overflow.AP_WRAP,
                arguments.length > 4 ? number("saturation bits", arguments[4]) : 0);
    }

    private int number(String role, String argument) {
        String number = argument.strip();
        boolean negative = number.startsWith("-");
        String digits = negative || number.startsWith("+") ? number.substring(1).strip() : number;
        if (digits.isEmpty() || !NumberText.allDigits(digits, 10)) {
            throw refusal(role + " must be a whole number, not \"" + NumberText.excerpt(number) + "\"");
        }
        if (digits.length() > 1 && digits.startsWith("0")) {
            throw refusal(role + " must have no leading zero, which C++ reads as octal");
        }
        if (digits.length() > 9) {
            throw refusal(role + " is out of range: a type has at most " + FixedFormat.MAX_WIDTH
                    + " bits, and W - I is within " + FixedFormat.MAX_FRACTION_BITS + " of zero");
        }
        return negative ? -Integer.parseInt(digits) : Integer.parseInt(digits);
    }

    private <M extends Enum<M>> M mode(String role, String argument, M[] modes) {
        String name = argument.strip();
        for (M mode : modes) {
            if (mode.name().equals(name)) {
                return mode;
            }
        }
        throw refusal(role + " mode \"" + NumberText.excerpt(name) + "\" must be one of " + Arrays.toString(modes));
    }

    private IllegalArgumentException refusal(String rule) {
        return new IllegalArgumentException((text.isEmpty() ? "\"\"" : NumberText.excerpt(text)) + ": " + rule);
    }
}
