package org.hlscosim.cosim.glue;

import java.util.List;
import org.hlscosim.cosim.signature.CType;

/** Writes the statements that move one value between a C++ variable and the bits of a word at {@code hl_word}. */
final class ValueCode {
    private final StringBuilder code = new StringBuilder();
    private final boolean loading;
    private final List<String> ignored;
    private int loops;

    private ValueCode(boolean loading, List<String> ignored) {
        this.loading = loading;
        this.ignored = ignored;
    }

    static String load(CType type, String variable) {
        ValueCode writer = new ValueCode(true, List.of());
        writer.add(type, variable, "", "0");
        return writer.code.toString();
    }

    /** The members whose paths, such as {@code .keep}, are {@code ignored} leave their bits zero. */
    static String store(CType type, String variable, List<String> ignored) {
        ValueCode writer = new ValueCode(false, ignored);
        writer.add(type, variable, "", "0");
        return writer.code.toString();
    }

    private void add(CType type, String value, String path, String low) {
        if (ignored.contains(path)) {
            return;
        }
        if (type instanceof CType.Scalar scalar) {
            code.append(loading ? loadScalar(scalar, value, low) : storeScalar(scalar, value, low))
                    .append(";\n");
        } else if (type instanceof CType.Complex complex) {
            code.append("{\nhlscosim_bare<decltype(" + value + ".real())> hl_re = " + value + ".real(), hl_im = "
                    + value + ".imag();\n");
            add(complex.part(), "hl_re", path + ".re", low);
            add(complex.part(), "hl_im", path + ".im", low + " + " + Elements.bits(complex.part()));
            code.append(loading ? value + " = hlscosim_bare<decltype(" + value + ")>(hl_re, hl_im);\n}\n" : "}\n");
        } else if (type instanceof CType.Array array
                && ignored.stream().anyMatch(name -> name.startsWith(path + "["))) {
            for (int i = 0; i < array.count(); i++) {
                String index = "[" + i + "]";
                add(array.element(), value + index, path + index, low + " + " + i * Elements.bits(array.element()));
            }
        } else if (type instanceof CType.Array array) {
            String index = "hl_i" + loops++;
            code.append("for (int " + index + " = 0; " + index + " < " + array.count() + "; ++" + index + ") {\n");
            add(
                    array.element(),
                    value + "[" + index + "]",
                    path + "[]",
                    low + " + " + index + " * " + Elements.bits(array.element()));
            code.append("}\n");
        } else if (type instanceof CType.Struct struct) {
            long offset = 0;
            for (CType.Member member : struct.members()) {
                add(member.type(), value + "." + member.name(), path + "." + member.name(), low + " + " + offset);
                offset += Elements.bits(member.type());
            }
        }
    }

    private static String loadScalar(CType.Scalar scalar, String value, String low) {
        int bits = scalar.type().bits();
        if (scalar.ap()) {
            return "hlscosim_get_ap<" + bits + ">(" + value + ", hl_word, " + low + ")";
        }
        if (scalar.type().isFloat()) {
            return value + " = hlscosim_get_real<" + scalar.type().spelling() + ">(hl_word, " + low + ")";
        }
        String getter = scalar.type().storage().signed() ? "hlscosim_get_signed" : "hlscosim_get";
        return value + " = static_cast<hlscosim_bare<decltype(" + value + ")>>(" + getter + "(hl_word, " + low + ", "
                + bits + "))";
    }

    private static String storeScalar(CType.Scalar scalar, String value, String low) {
        int bits = scalar.type().bits();
        if (scalar.ap()) {
            return "hlscosim_put_ap<" + bits + ">(" + value + ", hl_word, " + low + ")";
        }
        return scalar.type().isFloat()
                ? "hlscosim_put_real(hl_word, " + low + ", " + value + ")"
                : "hlscosim_put(hl_word, " + low + ", " + bits + ", static_cast<hlscosim_limb>(" + value + "))";
    }
}
