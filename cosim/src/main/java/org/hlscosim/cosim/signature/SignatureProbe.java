package org.hlscosim.cosim.signature;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hlscosim.cosim.build.Compilation;
import org.hlscosim.cosim.build.Tool;
import org.hlscosim.cosim.build.Unit;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.golden.files.WholeFile;
import org.hlscosim.model.input.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Asks the compiler for a top function's types. Declarations appended to the user's source make it write them into its
 * debug information, along with the array bounds and depths that only it can evaluate.
 */
public final class SignatureProbe {
    private final Definition definition;
    private final String expression;
    private final InterfaceHints hints;
    private final boolean inC;
    private final List<String> names = new ArrayList<>();

    private SignatureProbe(Definition definition, String expression, List<String> directives, boolean inC) {
        this.definition = definition;
        this.expression = expression;
        this.inC = inC;
        hints = new InterfaceHints(definition.pragmas(), definition.name(), directives);
        definition.parameters().forEach(parameter -> names.add(parameter.name(names.size())));
    }

    /** The signature of a function that {@code unit} defines. */
    public static TopFunction run(
            Compilation compilation, Unit unit, Definition definition, String expression, List<String> directives) {
        SignatureProbe probe = new SignatureProbe(definition, expression, directives, unit.isC());
        Unit probing = unit.followedBy(probe.declarations(true));
        Path listing = compilation.cached("signature-2", probing, target -> {
            DebugEntry all = DebugEntry.parse(probe.debugListing(compilation, unit));
            probe.read(all);
            StringBuilder needed = new StringBuilder();
            all.listUsed(needed, -1);
            WholeFile.write(target, out -> out.write(needed.toString().getBytes(StandardCharsets.UTF_8)));
        });
        try {
            return probe.read(DebugEntry.parse(Files.readAllLines(listing)));
        } catch (IOException failure) {
            throw FileProblem.of("read", listing, failure);
        }
    }

    private List<String> debugListing(Compilation compilation, Unit unit) {
        List<String> flags = List.of(
                "-O0",
                "-gdwarf-4",
                "-g2",
                "-fno-debug-types-section",
                compilation.isClang() ? "-fstandalone-debug" : "-femit-class-debug-always");
        Path object;
        try {
            object = compilation.compile(unit.followedBy(declarations(true)), flags);
        } catch (BadInputException problem) {
            // A depth may name a constant that only the function's body can see.
            if (declarations(true).equals(declarations(false))) {
                throw problem;
            }
            object = compilation.compile(unit.followedBy(declarations(false)), flags);
        }
        byte[] text = Tool.binutils("readelf")
                .run("list the types in " + unit.name(), List.of("--debug-dump=info", object.toString()));
        return new String(text, StandardCharsets.UTF_8).lines().toList();
    }

    private String declarations(boolean withDepths) {
        StringBuilder members = new StringBuilder("char hlscosim_unused;\n");
        StringBuilder elements = new StringBuilder();
        for (int i = 0; i < names.size(); i++) {
            DeclaredParameter parameter = definition.parameters().get(i);
            if (parameter.mayHideABound() && variableBound(i).isEmpty()) {
                members.append(parameter.renamed("hlscosim_declared_" + i)).append(";\n");
            }
            String depth = hints.depthOf(names.get(i));
            if (depth.matches(withDepths ? "[\\w:()*/+<>-]+" : "\\d+") && !names.contains(depth)) {
                members.append("char hlscosim_depth_" + i + "[(" + depth + ") + 1];\n");
            }
            elements.append("hlscosim_element<HLSCOSIM_PART(" + (i + 1) + ", " + expression + ")> hlscosim_element_" + i
                    + ";\n");
        }
        if (inC) {
            return "struct hlscosim_facts {\n" + members + "__typeof__(&" + expression
                    + ") hlscosim_top;\n}* hlscosim_probe;\n";
        }
        // The bounds are written in the function's own scope, and may use its template's parameters.
        StringBuilder text = new StringBuilder();
        StringBuilder scope = new StringBuilder();
        for (String namespace : definition.namespaces()) {
            text.append("namespace " + namespace + " {\n");
            scope.append(namespace.isEmpty() ? "" : namespace + "::");
        }
        text.append(UserTokens.join(definition.templateHeader()) + " struct hlscosim_bounds {\n" + members + "};\n");
        text.append("}".repeat(definition.namespaces().size()));
        String arguments = expression.contains("<") ? expression.substring(expression.indexOf('<')) : "";
        return text + "\nstruct hlscosim_facts : " + scope + "hlscosim_bounds" + arguments + " {\n" + elements
                + "hlscosim_bare<HLSCOSIM_PART(0, " + expression + ")> hlscosim_returned;\n"
                + "decltype(&" + expression + ") hlscosim_top;\n}* hlscosim_probe;\n";
    }

    /** The bound of a C parameter such as {@code int x[n]}, or empty. */
    private String variableBound(int position) {
        List<String> bound = definition.parameters().get(position).firstBound();
        return bound.stream().anyMatch(names::contains) ? String.join("", bound) : "";
    }

    private TopFunction read(DebugEntry root) {
        Map<String, DebugEntry> facts = new HashMap<>();
        collectMembers(target(root.variable("hlscosim_probe")), facts);
        DebugEntry function = target(facts.get("hlscosim_top"));
        List<DebugEntry> types = function.children("formal_parameter");
        if (types.size() != names.size()) {
            throw new BadInputException(
                    "cannot read the parameters of " + expression + "; a top with ... is not supported");
        }
        List<TopFunction.Parameter> parameters = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            CType type = TypeReader.read(types.get(i).type());
            if (type instanceof CType.Pointer pointer
                    && typeOf(facts.get("hlscosim_declared_" + i)) instanceof CType.Array array) {
                type = new CType.Reference(array, pointer.toConst());
            }
            if (type instanceof CType.Pointer pointer
                    && pointer.target() instanceof CType.Stream
                    && definition.parameters().get(i).lacksABound()) {
                type = new CType.Unsupported("an array of streams with no bound");
            }
            String depth =
                    typeOf(facts.get("hlscosim_depth_" + i)) instanceof CType.Array counter && counter.count() > 1
                            ? Long.toString(counter.count() - 1)
                            : variableBound(i);
            parameters.add(
                    new TopFunction.Parameter(names.get(i), type, typeOf(facts.get("hlscosim_element_" + i)), depth));
        }
        return new TopFunction(expression, TypeReader.read(function.type()), parameters);
    }

    private static CType typeOf(@Nullable DebugEntry member) {
        return TypeReader.read(member == null ? null : member.type());
    }

    /** What a pointer variable or member points to. */
    private static DebugEntry target(@Nullable DebugEntry holder) {
        DebugEntry pointer = holder == null ? null : TypeReader.resolve(holder.type());
        DebugEntry target = pointer == null ? null : TypeReader.resolve(pointer.type());
        if (target == null) {
            throw new BadInputException(
                    "the compiler wrote no debug information; do not pass it -g0, -flto or -gsplit-dwarf");
        }
        return target;
    }

    private static void collectMembers(DebugEntry struct, Map<String, DebugEntry> into) {
        for (DebugEntry child : struct.children("inheritance", "member")) {
            if (child.tag().equals("inheritance")) {
                collectMembers(Objects.requireNonNull(child.type()), into);
            } else {
                into.put(child.name(), child);
            }
        }
    }
}
