package org.hlscosim.cosim.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.cosim.build.CppText;
import org.hlscosim.cosim.build.PortVariables;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.golden.vectors.HexText;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;

/** Writes a folder for a Verilog testbench: an image for each case and port, a table of scalars and its constants. */
public final class MemhExport {

    private static final String TABLE = "args.memh";
    private static final String CONSTANTS = "vectors.vh";
    private static final Pattern IMAGE = Pattern.compile("case\\d+\\.\\w+\\.(before|after)\\.memh");

    private final ConfiguredKernel kernel;
    private final Signature signature;
    private final List<String> columns = new ArrayList<>();
    private final Map<String, Integer> longest = new HashMap<>();
    private int fieldBits = Integer.SIZE;

    public MemhExport(ConfiguredKernel kernel) {
        this.kernel = kernel;
        signature = kernel.signature();
        signature.arguments().forEach(port -> addScalar("ARG_", port, port.type()));
        signature.results().forEach(port -> addScalar("RESULT_", port, port.type()));
        signature.memories().forEach(port -> columns.add("WORDS_" + name(port)));
        for (Port.Stream port : signature.streams()) {
            columns.addAll(List.of("BEFORE_" + name(port), "AFTER_" + name(port)));
        }
    }

    /** Replaces an earlier export in {@code folder}, and leaves its other files alone. {@code origin} is free text. */
    public void write(VectorSupply vectors, String origin, Path folder) {
        try (StagedFolder staged = new StagedFolder(folder)) {
            long cases;
            try (OutputStream table = staged.create(TABLE)) {
                table.write(("// " + String.join(" ", columns) + "\n").getBytes(UTF_8));
                cases = LegalCall.forEach(vectors, (position, call) -> table.write(writeCase(position, call, staged)));
            }
            try (OutputStream out = staged.create(CONSTANTS)) {
                out.write(constants(cases, origin).getBytes(UTF_8));
            }
            staged.publish(IMAGE.asMatchPredicate());
        } catch (IOException failure) {
            throw FileProblem.of("write", folder, failure);
        }
    }

    private void addScalar(String prefix, Port port, ScalarType type) {
        columns.add(prefix + name(port));
        fieldBits = Math.max(fieldBits, type.bits());
    }

    /** Writes a case's images, and returns its row of the table. */
    private byte[] writeCase(long position, LegalCall call, StagedFolder staged) throws IOException {
        String stem = "case" + position;
        StringJoiner row = new StringJoiner(" ");
        for (int i = 0; i < signature.arguments().size(); i++) {
            row.add(call.argument(i));
        }
        for (int i = 0; i < signature.results().size(); i++) {
            row.add(call.result(i));
        }
        for (int i = 0; i < signature.memories().size(); i++) {
            Port port = signature.memories().get(i);
            row.add(writeImage(
                    staged, stem, port, "before", call.given().memories().get(i)));
            writeImage(staged, stem, port, "after", call.outcome().memories().get(i));
        }
        for (int i = 0; i < signature.streams().size(); i++) {
            Port port = signature.streams().get(i);
            row.add(writeImage(
                    staged, stem, port, "before", call.given().streams().get(i)));
            row.add(writeImage(
                    staged, stem, port, "after", call.outcome().streams().get(i)));
        }
        return (row + " // " + stem + " " + CppText.literal(call.given().name()) + "\n").getBytes(UTF_8);
    }

    /** Returns the image's length, as a field of the table. */
    private String writeImage(StagedFolder staged, String stem, Port port, String side, MemoryImage image)
            throws IOException {
        try (OutputStream out = staged.create(stem + "." + name(port) + "." + side + ".memh")) {
            HexText.write(image, "", "\n", out);
        }
        longest.merge(port.name(), image.words(), Math::max);
        return Integer.toHexString(image.words());
    }

    private String constants(long cases, String origin) {
        StringBuilder text = new StringBuilder("""
                // Vectors for the kernel %s, from %s.
                // Configuration: %s
                //
                // Include this file inside a module. Cases count from 0. Load the table with
                //   reg [FIELD_BITS-1:0] fields [0:CASES*COLUMNS-1];  initial $readmemh("args.memh", fields);
                // and find a scalar of case c at fields[c*COLUMNS + ARG_name]: its raw bits, with zeros above them.
                // The words of a port are in case<c>.<port>.before.memh and case<c>.<port>.after.memh.

                """.formatted(
                        CppText.literal(kernel.name()),
                        CppText.literal(origin),
                        CppText.literal(kernel.config().toString())));
        text.append(constant("CASES", cases) + constant("COLUMNS", columns.size()) + constant("FIELD_BITS", fieldBits));
        text.append("\n// Columns of the table: arguments, results, words in a memory, and words in a stream.\n");
        for (int i = 0; i < columns.size(); i++) {
            text.append(constant(columns.get(i), i));
        }
        text.append("\n// The bits of each port's words, and the most words that a case gives it.\n");
        signature.memories().forEach(port -> text.append(sizeOf(port, port.wordBits())));
        signature.streams().forEach(port -> text.append(sizeOf(port, port.wordBits())));
        return text.toString();
    }

    private String sizeOf(Port port, int wordBits) {
        return constant("WORD_BITS_" + name(port), wordBits)
                + constant("MAX_WORDS_" + name(port), Math.max(1, longest.getOrDefault(port.name(), 0)));
    }

    private static String constant(String name, long value) {
        return "localparam " + name + " = " + value + ";\n";
    }

    private static String name(Port port) {
        return PortVariables.name(port);
    }
}
