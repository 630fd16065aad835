package org.hlscosim.cosim.signature;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * One parameter as it is written, without its default value.
 *
 * @param namePosition where its name stands among the tokens, or -1 if it has none
 */
public record DeclaredParameter(List<String> tokens, int namePosition) {
    private static final Set<String> QUALIFIERS = Set.of(
            "const",
            "volatile",
            "restrict",
            "__restrict",
            "__restrict__",
            "register",
            "struct",
            "class",
            "enum",
            "union",
            "typename",
            "template");
    private static final Set<String> BUILT_IN =
            Set.of("void", "bool", "_Bool", "char", "short", "int", "long", "signed", "unsigned", "float", "double");

    /** Whether brackets after this word hold something other than a function's parameters. */
    static boolean takesBrackets(String word) {
        return Set.of("__attribute__", "decltype", "__typeof__", "alignas", "noexcept", "__declspec")
                .contains(word);
    }

    static List<DeclaredParameter> split(List<String> list) {
        List<DeclaredParameter> parameters = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= list.size() && !list.isEmpty() && !list.equals(List.of("void")); i++) {
            String token = i == list.size() ? "," : list.get(i);
            if (token.equals("<")) {
                i = Definition.angleEnd(list, i);
            } else if (token.equals("(") || token.equals("[") || token.equals("{")) {
                i = UserTokens.closing(list, i);
            } else if (token.equals(",")) {
                List<String> tokens = list.subList(start, i);
                parameters.add(of(tokens.contains("=") ? tokens.subList(0, tokens.indexOf("=")) : tokens));
                start = i + 1;
            }
        }
        return parameters;
    }

    private static DeclaredParameter of(List<String> tokens) {
        boolean typeSeen = false;
        int name = -1;
        for (int i = 0; i < tokens.size(); i++) {
            String token = tokens.get(i);
            if (token.equals("<")) {
                i = Definition.angleEnd(tokens, i);
            } else if (token.equals("[") || takesBrackets(token)) {
                typeSeen |= token.contains("type");
                i = UserTokens.closing(tokens, token.equals("[") ? i : i + 1);
            } else if (token.equals("(") && name >= 0) {
                break;
            } else if (UserTokens.isName(token) && !QUALIFIERS.contains(token)) {
                boolean partOfType = !typeSeen
                        || BUILT_IN.contains(token)
                        || tokens.get(i - 1).equals("::");
                name = partOfType ? -1 : i;
                typeSeen = true;
            }
        }
        return new DeclaredParameter(tokens, name);
    }

    /** Its name, or else one made from its position. */
    public String name(int position) {
        return namePosition < 0 ? "arg" + position : tokens.get(namePosition);
    }

    /** What stands in its first square brackets; empty if there are none, or they are empty. */
    List<String> firstBound() {
        int open = namePosition + 1;
        return namePosition >= 0 && open < tokens.size() && tokens.get(open).equals("[")
                ? tokens.subList(open + 1, UserTokens.closing(tokens, open))
                : List.of();
    }

    /** Whether it is written as an array without a size. */
    boolean lacksABound() {
        return namePosition >= 0
                && tokens.indexOf("[") == namePosition + 1
                && firstBound().isEmpty();
    }

    /** Whether, as a struct's member, it would keep an array bound that it loses as a parameter. */
    boolean mayHideABound() {
        if (namePosition < 1 || tokens.contains("register")) {
            return false;
        }
        // A typedef's name can stand for an array too.
        boolean bare = namePosition == tokens.size() - 1 && UserTokens.isName(tokens.get(namePosition - 1));
        return bare || !firstBound().isEmpty();
    }

    /** The declaration with another name. */
    String renamed(String name) {
        List<String> copy = new ArrayList<>(tokens);
        copy.set(namePosition, name);
        return UserTokens.join(copy);
    }
}
