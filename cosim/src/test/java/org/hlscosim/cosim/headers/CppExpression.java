package org.hlscosim.cosim.headers;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An expression of {@code hlscosim calc}, split into C++ code and the numbers it reads at run time. Expressions that
 * differ only in their numbers share their code, so it is compiled once.
 */
record CppExpression(String code, List<String> numbers) {
    private static final Pattern TOKEN = Pattern.compile("(?<type>ap_\\w+<[\\w,-]+>)"
            + "|(?<=>>\\()(?<bits>0x\\p{XDigit}+)"
            + "|\"(?<text>[^\"]*)\""
            + "|(?<!\\w)(?:(?<integer>-?\\d+)(?![\\w.])|(?<real>-?\\d[\\w.]*(?:(?<=[eEp])[+-]\\d+)?))");

    static CppExpression of(String expression) {
        List<String> numbers = new ArrayList<>();
        StringBuilder code = new StringBuilder();
        Matcher token = TOKEN.matcher(expression);
        while (token.find()) {
            if (token.group("type") != null) {
                continue;
            }
            String argument = "a[" + numbers.size() + "]";
            numbers.add(token.group("text") != null ? token.group("text") : token.group());
            token.appendReplacement(code, reader(token).formatted(argument));
        }
        return new CppExpression(token.appendTail(code).toString(), numbers);
    }

    private static String reader(Matcher token) {
        if (token.group("text") != null) {
            return "%s.c_str()";
        }
        if (token.group("bits") != null) {
            return "%s";
        }
        return token.group("integer") != null ? "integer(%s)" : "real(%s)";
    }

    /** The source of a driver whose expression {@code i} is {@code codes.get(i)}. */
    static String driverSource(List<String> codes) {
        StringBuilder source = new StringBuilder("#include \"expression_driver.h\"\n");
        source.append("std::string (*const expressions[])(Arguments) = {\n");
        codes.forEach(each ->
                source.append("[](Arguments a) { return show(").append(each).append("); },\n"));
        return source.append("};\n").toString();
    }

    /** What to ask a driver built from {@code codes}. It answers {@code type<TAB>bits}, or {@code error}. */
    String request(List<String> codes) {
        return codes.indexOf(code) + " " + String.join(" ", numbers);
    }
}
