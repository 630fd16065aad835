package org.hlscosim.cosim.subject;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.hlscosim.cosim.signature.Definition;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.input.Names;

/**
 * The definition of the top function.
 *
 * @param unit the position of the source that holds it
 * @param expression how C++ names it
 */
record TopChoice(int unit, Definition definition, String expression) {
    /** Finds the function that the user named, or else the only one that could be a top. */
    static TopChoice of(UserSources sources, String given) {
        List<TopChoice> all = new ArrayList<>();
        for (int unit = 0; unit < sources.units().size(); unit++) {
            for (Definition definition : Definition.allIn(sources.tokens().get(unit))) {
                all.add(new TopChoice(unit, definition, definition.qualifiedName()));
            }
        }
        List<TopChoice> likely = all.stream()
                .filter(choice -> !choice.definition.helper()
                        && choice.definition.templateHeader().isEmpty())
                .filter(choice -> !choice.expression.equals("main"))
                .toList();
        if (!given.isEmpty()) {
            return named(all, given.strip(), sources, likely.isEmpty() ? all : likely);
        }
        if (likely.size() != 1) {
            throw new BadInputException("the top function is ambiguous; name it with --top. " + sources.names()
                    + " defines "
                    + (all.isEmpty() ? "no function" : String.join(", ", namesOf(likely.isEmpty() ? all : likely))));
        }
        return likely.get(0);
    }

    private static TopChoice named(
            List<TopChoice> all, String given, UserSources sources, List<TopChoice> suggestions) {
        if (!given.matches("[A-Za-z_][\\w:]*(<[\\w\\s:,<>()*/+-]*>)?")) {
            throw new BadInputException(
                    "--top " + Names.quote(given) + ": expected a function's name, as in fir, dsp::fir or fir<16,4>");
        }
        String arguments = given.contains("<") ? given.substring(given.indexOf('<')) : "";
        String name = given.substring(0, given.length() - arguments.length());
        List<TopChoice> matches =
                all.stream().filter(choice -> choice.expression.equals(name)).toList();
        if (matches.isEmpty()) {
            matches = all.stream()
                    .filter(choice -> choice.expression.endsWith("::" + name))
                    .toList();
        }
        if (matches.isEmpty()) {
            throw Names.unknown("--top", name, namesOf(suggestions)).at(sources.names());
        }
        TopChoice first = matches.get(0);
        if (matches.stream()
                .skip(1)
                .anyMatch(other -> other.unit == first.unit || !other.definition.equals(first.definition))) {
            throw new BadInputException(String.format(
                    Locale.ROOT,
                    "--top %s is ambiguous: %s defines %d functions of that name. Qualify it, or write a wrapper and name that with --top",
                    name,
                    sources.names(),
                    matches.size()));
        }
        if (arguments.isEmpty() && !first.definition.templateHeader().isEmpty()) {
            throw new BadInputException(
                    "--top " + name + " is a template; give its arguments, as in --top '" + name + "<8,4>'");
        }
        return new TopChoice(first.unit, first.definition, first.expression + arguments);
    }

    private static List<String> namesOf(List<TopChoice> choices) {
        return choices.stream().map(TopChoice::expression).distinct().toList();
    }
}
