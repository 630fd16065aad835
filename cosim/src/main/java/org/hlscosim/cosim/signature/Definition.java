package org.hlscosim.cosim.signature;

import java.util.ArrayList;
import java.util.List;

/**
 * A function definition as it stands in preprocessed source. It has what DWARF lacks: array bounds and pragmas.
 *
 * @param templateHeader {@code template<...>}, or empty
 * @param helper whether it is static, inline or in an unnamed namespace, as a top seldom is
 * @param pragmas the whole lines of those in its body
 */
public record Definition(
        List<String> namespaces,
        String name,
        List<String> templateHeader,
        boolean helper,
        List<DeclaredParameter> parameters,
        List<String> pragmas) {
    /** Every function that the tokens define outside a class. */
    public static List<Definition> allIn(List<String> tokens) {
        List<Definition> found = new ArrayList<>();
        scan(tokens, List.of(), found);
        return found;
    }

    public String qualifiedName() {
        List<String> parts = new ArrayList<>(namespaces);
        parts.removeIf(String::isEmpty);
        parts.add(name);
        return String.join("::", parts);
    }

    private static void scan(List<String> tokens, List<String> namespaces, List<Definition> found) {
        int start = 0;
        for (int i = 0; i < tokens.size(); i++) {
            String token = tokens.get(i);
            if (token.equals("(") || token.equals("[")) {
                i = UserTokens.closing(tokens, i);
            } else if (token.equals("{")) {
                int end = UserTokens.closing(tokens, i);
                List<String> head = tokens.subList(start, i).stream()
                        .filter(word -> !word.startsWith("#"))
                        .toList();
                readBlock(head, tokens.subList(i + 1, end), namespaces, found);
                i = end;
                start = end + 1;
            } else if (token.equals(";") || token.equals("}")) {
                start = i + 1;
            }
        }
    }

    private static void readBlock(
            List<String> head, List<String> body, List<String> namespaces, List<Definition> found) {
        if (head.contains("namespace")) {
            List<String> inner = new ArrayList<>(namespaces);
            inner.add(String.join("", head.subList(head.indexOf("namespace") + 1, head.size())));
            scan(body, inner, found);
        } else if (head.size() == 2 && head.get(0).equals("extern")) {
            scan(body, namespaces, found);
        } else {
            readFunction(head, body, namespaces, found);
        }
    }

    private static void readFunction(
            List<String> head, List<String> body, List<String> namespaces, List<Definition> found) {
        int templateEnd = head.isEmpty() || !head.get(0).equals("template") ? 0 : angleEnd(head, 1) + 1;
        for (int i = templateEnd;
                i < head.size() && !head.get(i).equals("=") && !head.get(i).equals("operator");
                i++) {
            if (head.get(i).equals("<")) {
                i = angleEnd(head, i);
            } else if (head.get(i).equals("(")) {
                int close = UserTokens.closing(head, i);
                String name = i == 0 ? "(" : head.get(i - 1);
                if (UserTokens.isName(name) && !DeclaredParameter.takesBrackets(name)) {
                    List<String> scopes = new ArrayList<>(namespaces);
                    for (int at = i - 2; at > 0 && head.get(at).equals("::"); at -= 2) {
                        scopes.add(namespaces.size(), head.get(at - 1));
                    }
                    boolean helper = head.contains("static")
                            || head.contains("inline")
                            || head.contains("constexpr")
                            || namespaces.contains("");
                    found.add(new Definition(
                            scopes,
                            name,
                            head.subList(0, templateEnd),
                            helper,
                            DeclaredParameter.split(head.subList(i + 1, close)),
                            body.stream().filter(word -> word.startsWith("#")).toList()));
                    return;
                }
                i = close;
            }
        }
    }

    /** The position of the {@code >} that closes the {@code <} at {@code open}. */
    static int angleEnd(List<String> tokens, int open) {
        int depth = 0;
        for (int i = open; i < tokens.size(); i++) {
            switch (tokens.get(i)) {
                case "<" -> depth++;
                case ">" -> depth--;
                case "(", "[", "{" -> i = UserTokens.closing(tokens, i);
                default -> {}
            }
            if (depth == 0) {
                return i;
            }
        }
        return tokens.size() - 1;
    }
}
