package org.hlscosim.cosim.glue;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.StringJoiner;
import org.hlscosim.cosim.signature.CType;
import org.hlscosim.cosim.signature.TopFunction;
import org.hlscosim.model.port.ScalarType;

/**
 * Declares a C function to C++. The kernel is compiled as C, where even {@code sqrt(1.0f)} means something else, so the
 * glue cannot include it, and declares structs of the same layout instead.
 */
public final class CDeclaration {
    private final StringBuilder types = new StringBuilder();
    private final Set<String> renames = new LinkedHashSet<>();
    private int count;

    private CDeclaration() {}

    /** Declarations, the last of which is the function's under the name {@code alias}. */
    public static String of(TopFunction top, String alias) {
        CDeclaration writer = new CDeclaration();
        StringJoiner parameters = new StringJoiner(", ");
        top.parameters().forEach(parameter -> parameters.add(writer.name(parameter.type())));
        String returns = writer.name(top.returns());
        return String.join("", writer.renames) + writer.types + "extern \"C\" " + returns + " " + alias + "("
                + parameters + ") __asm__(\"" + top.expression() + "\");\n";
    }

    private String name(CType type) {
        if (type instanceof CType.Scalar scalar) {
            return number(scalar.type(), scalar.type().bits());
        }
        if (type instanceof CType.Pointer pointer) {
            return name(pointer.target()) + "*";
        }
        if (type instanceof CType.Reference reference) {
            return name(reference.target()) + "*";
        }
        String alias = "hl_c" + count++;
        if (type instanceof CType.Array array) {
            String element = name(array.element());
            types.append("typedef " + element + " " + alias + "[" + array.count() + "];\n");
        } else if (type instanceof CType.Struct struct) {
            String members = members(struct);
            types.append("struct " + alias + " {\n" + members + "};\nstatic_assert(sizeof(" + alias + ") == "
                    + struct.sizeInBytes() + ", \"a packed or aligned C struct is unsupported\");\n");
        } else {
            return "void";
        }
        return alias;
    }

    private String members(CType.Struct struct) {
        StringBuilder members = new StringBuilder();
        for (CType.Member member : struct.members()) {
            // A name such as "class" is free in C.
            renames.add("#define " + member.name() + " hl_member_" + member.name() + "\n");
            if (member.type() instanceof CType.Scalar scalar && scalar.type().bits() != member.declaredBits()) {
                members.append(number(scalar.type(), member.declaredBits()) + " " + member.name() + " : "
                        + scalar.type().bits() + ";\n");
            } else {
                members.append(name(member.type()) + " " + member.name() + ";\n");
            }
        }
        return members.toString();
    }

    private static String number(ScalarType type, int bits) {
        if (type.isFloat() || type.kind() == ScalarType.Kind.FLAG) {
            return type.spelling();
        }
        return (type.storage().signed() ? "__INT" : "__UINT") + bits + "_TYPE__";
    }
}
