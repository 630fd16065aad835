package org.hlscosim.cosim.glue;

import java.util.List;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.cosim.signature.CType;

/**
 * Assembles {@code hlscosim_call_top}. Ports may be added in any order; they cross the wire as scalars, then memories,
 * then streams.
 */
final class GlueFunction {
    private final StringBuilder declarations = new StringBuilder();
    private final Section taking = new Section();
    private final Section giving = new Section();
    private int memories;

    private record Section(StringBuilder scalars, StringBuilder memories, StringBuilder streams) {
        Section() {
            this(new StringBuilder(), new StringBuilder(), new StringBuilder());
        }

        String text() {
            return scalars.toString() + memories + streams;
        }
    }

    void declare(String statement) {
        declarations.append(statement).append(";\n");
    }

    void takeScalar(String variable, CType type) {
        taking.scalars()
                .append("{\nconst unsigned char* hl_word = hlscosim_take(hl_next, " + scalarBytes(type) + ");\n"
                        + ValueCode.load(type, variable) + "}\n");
    }

    void giveScalar(String variable, CType type, List<String> ignored) {
        giving.scalars()
                .append("{\nunsigned char* hl_word = hlscosim_give(hl_host, " + scalarBytes(type) + ");\n"
                        + ValueCode.store(type, variable, ignored) + "}\n");
    }

    /** Declares a pointer {@code variable} to elements of {@code cppType}, and their count as {@code variable_words}. */
    void memory(String port, String variable, String cppType, CType type, List<String> ignored) {
        String count = variable + "_words";
        String element = variable + "[hl_n]";
        taking.memories()
                .append("const hlscosim_size " + count + " = hlscosim_take_count(hl_next);\n"
                        + cppType + "* const " + variable + " = static_cast<" + cppType + "*>(hl_host->hlscosim_place("
                        + memories++
                        + ", \"" + port + "\", " + count + ", sizeof(" + cppType + ")));\n"
                        + "__builtin_memset(static_cast<void*>(" + variable + "), 0, " + count + " * sizeof(" + cppType
                        + "));\n"
                        + takeWords(count, type, ValueCode.load(type, element)));
        giving.memories().append(giveWords(count, type, ValueCode.store(type, element, ignored)));
    }

    /** Fills and drains {@code count} streams of {@code cppType}, which lie from {@code address} on. */
    void streams(String address, int count, String cppType, CType type, List<String> ignored) {
        String each = "for (int hl_s = 0; hl_s < " + count + "; ++hl_s) {\nconst hlscosim_size hl_count = ";
        String stream = "(" + address + ")[hl_s]";
        taking.streams()
                .append(each + "hlscosim_take_count(hl_next);\n"
                        + takeWords(
                                "hl_count",
                                type,
                                cppType + " hl_value;\n" + ValueCode.load(type, "hl_value") + stream
                                        + ".write(hl_value);\n")
                        + "}\n");
        giving.streams()
                .append(each + stream + ".size();\n"
                        + giveWords(
                                "hl_count",
                                type,
                                cppType + " hl_value = " + stream + ".read();\n"
                                        + ValueCode.store(type, "hl_value", ignored))
                        + "}\n");
    }

    /** The function, with {@code call} between the taking and the giving. */
    String around(String call) {
        return "extern \"C\" void hlscosim_call_top(const hlscosim_host* hl_host) {\n"
                + "const unsigned char* hl_next = hl_host->hlscosim_input;\n"
                + declarations + taking.text() + "hl_host->hlscosim_watch(true);\n" + call
                + "\nhl_host->hlscosim_watch(false);\n" + giving.text() + "}\n";
    }

    private static String takeWords(String count, CType type, String body) {
        return "{\nconst unsigned char* hl_word = hlscosim_take(hl_next, " + count + " * " + wordBytes(type) + ");\n"
                + eachWord(count, type, body);
    }

    private static String giveWords(String count, CType type, String body) {
        return "{\nunsigned char* hl_word = hlscosim_give_words(hl_host, " + count + ", " + wordBytes(type) + ");\n"
                + eachWord(count, type, body);
    }

    private static String eachWord(String count, CType type, String body) {
        return "for (hlscosim_size hl_n = 0; hl_n < " + count + "; ++hl_n, hl_word += " + wordBytes(type) + ") {\n"
                + body + "}\n}\n";
    }

    private static long scalarBytes(CType type) {
        return (Elements.bits(type) + Byte.SIZE - 1) / Byte.SIZE;
    }

    private static int wordBytes(CType type) {
        return MemoryImage.bytesPerWord((int) Elements.bits(type));
    }
}
