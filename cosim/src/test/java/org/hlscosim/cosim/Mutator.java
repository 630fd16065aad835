package org.hlscosim.cosim;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Spoils well-formed text in seeded ways: by the character, by the token, and by splicing samples together. */
final class Mutator {
    private static final Pattern TOKEN = Pattern.compile("(?s)\\w+|\"[^\"]*\"|.");
    private static final List<String> ODDITIES = List.of(
            "",
            "0",
            "1",
            "-1",
            "00",
            "-0",
            "32768",
            "32769",
            "2147483647",
            "2147483648",
            "-2147483648",
            "999999999",
            "9223372036854775808",
            "1e999",
            "1e-999",
            "1.5",
            "0x",
            "0xg",
            "0x1p99999",
            "\"\"",
            "\"0x\"",
            "\"-0x1\"",
            "null",
            "true",
            "NaN",
            "[]",
            "{}",
            "..",
            ":",
            "|",
            ",",
            ";",
            "<",
            ">",
            "(",
            ")",
            "[",
            "]",
            "{",
            "}",
            "\"",
            "'",
            "\\",
            "\\0",
            "\"\\0\"",
            "\"\\ud800\"",
            "\0",
            "\n",
            "\r",
            "\t",
            " ",
            "\u00a0",
            "\u2028",
            "\uFEFF",
            "\u0130",
            "\u0663",
            "\uD83D\uDE00",
            "$1",
            "%s",
            "#",
            "&a ",
            "*a",
            "!!binary ",
            "? ",
            "- ",
            "/",
            "/0",
            "=");

    private final Random random;
    private final List<String> samples;

    Mutator(long seed, List<String> samples) {
        random = new Random(seed);
        this.samples = samples;
    }

    String next() {
        String text = pick(samples);
        do {
            text = spoil(text.isEmpty() ? pick(ODDITIES) + " " : text);
        } while (random.nextInt(3) == 0 && text.length() < 10_000);
        return text;
    }

    private String spoil(String text) {
        MatchResult token = pick(TOKEN.matcher(text).results().toList());
        String before = text.substring(0, token.start());
        String after = text.substring(token.end());
        String other = pick(samples);
        return switch (random.nextInt(10)) {
            case 0 -> before + after;
            case 1 -> before + pick(ODDITIES) + token.group() + after;
            case 2, 3, 4 -> before + pick(ODDITIES) + after;
            case 5, 6 -> before + pick(TOKEN.matcher(other).results().toList()).group() + after;
            case 7 -> before + token.group().repeat(random.nextInt(20) == 0 ? 5000 : 2) + after;
            case 8 -> before + (char) random.nextInt(256) + text.substring(token.start() + 1);
            default -> before + other.substring(random.nextInt(other.length() + 1));
        };
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
