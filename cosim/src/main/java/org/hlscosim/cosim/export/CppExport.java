package org.hlscosim.cosim.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.hlscosim.axi.MemoryImage;
import org.hlscosim.cosim.build.CppText;
import org.hlscosim.cosim.build.PortVariables;
import org.hlscosim.golden.vectors.HexText;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.Twin;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.Signature;

/** Writes a testbench that holds its cases and their outcomes, and needs only the kernel and ap headers. */
public final class CppExport {

    private static final String VECTOR = "hlscosim_vector.";

    private final ConfiguredKernel kernel;
    private final Twin twin;

    /** Refuses a kernel that has no C++. */
    public CppExport(ConfiguredKernel kernel) {
        this.kernel = kernel;
        twin = kernel.design()
                .twin()
                .orElseThrow(() -> new BadInputException(kernel.name() + " has no C++ for a testbench to call"));
    }

    /** {@code origin} is free text on where the vectors come from. */
    public void write(VectorSupply vectors, String origin, OutputStream target) throws IOException {
        OutputStream out = new BufferedOutputStream(target, 1 << 16);
        print(out, instructions(origin) + support("client/hlscosim/word.h") + support("export/self_check.h"));
        print(out, kernelIncludes() + callOfTop() + "\nstatic const hlscosim::Case hlscosim_cases[] = {\n");
        LegalCall.forEach(vectors, (position, call) -> writeCase(call, out));
        print(out, "};\n\nint main() { return hlscosim::run_all(hlscosim_cases, hlscosim_call_top); }\n\n#endif\n");
        out.flush();
    }

    private String instructions(String origin) {
        return """
                // A self-checking testbench for the kernel %1$s, from %2$s.
                // It returns 0 if every bit of every case is right. It includes the kernel's source, so compile this file alone:
                //
                //   g++ -std=c++14 -O1 -I KERNEL_FOLDER -I $XILINX_HLS/include THIS_FILE.cpp && ./a.out
                //
                // where KERNEL_FOLDER holds %3$s. For a source of another name, add -DHLSCOSIM_KERNEL='"my_kernel.cpp"'.
                //
                // Vitis compiles the kernel apart from its testbench. There, include only the header that declares the top:
                //
                //   tb.file=THIS_FILE.cpp
                //   tb.cflags=-DHLSCOSIM_KERNEL=\\"my_kernel.h\\"
                //
                // and build the kernel with the macros below, under "The configuration".

                #ifdef HLSCOSIM_TESTBENCH
                // This file has the name of the kernel's source, and has found itself.
                #include_next HLSCOSIM_KERNEL
                #else
                #define HLSCOSIM_TESTBENCH

                """.formatted(CppText.literal(kernel.name()), CppText.literal(origin), CppText.literal(twin.source()));
    }

    private static String support(String resource) throws IOException {
        try (InputStream in =
                Objects.requireNonNull(CppExport.class.getResourceAsStream("/org/hlscosim/cosim/" + resource))) {
            return new String(in.readAllBytes(), UTF_8).replaceAll("#include \".*\"\n\n", "") + "\n";
        }
    }

    private String kernelIncludes() {
        StringBuilder text = new StringBuilder("// The configuration that the cases were made for.\n");
        kernel.config().values().forEach((key, value) -> text.append("#define " + key + " " + value + "\n"));
        text.append("\n#ifndef HLSCOSIM_KERNEL\n#define HLSCOSIM_KERNEL " + CppText.literal(twin.source()));
        text.append("\n#endif\n#include HLSCOSIM_KERNEL\n\n#include <ap_fixed.h>\n#include <ap_int.h>\n");
        return text + (kernel.signature().streams().isEmpty() ? "" : "#include <hls_stream.h>\n");
    }

    private String callOfTop() {
        Signature signature = kernel.signature();
        List<String> before = new ArrayList<>();
        List<String> after = new ArrayList<>();
        for (Port.Argument port : signature.arguments()) {
            before.add(port.type().spelling() + " " + PortVariables.name(port) + ";");
            before.add(VECTOR + "load(" + PortVariables.name(port) + ");");
        }
        for (Port.Result port : signature.results()) {
            if (!signature.arguments().has(port.name())) {
                before.add(port.type().spelling() + " " + PortVariables.name(port) + ";");
            }
            after.add(comparison("compare", port, PortVariables.name(port)));
        }
        for (Port.Memory port : signature.memories()) {
            String name = PortVariables.name(port);
            String word = "ap_uint<" + port.wordBits() + ">";
            String storage = "hlscosim_storage_" + name;
            before.add("std::vector<" + word + "> " + storage + ";");
            before.add("size_t " + name + "_words;");
            before.add(word + "* " + name + " = " + VECTOR + "load_memory(" + storage + ", " + name + "_words);");
            after.add(comparison("compare_memory", port, storage));
        }
        for (Port.Stream port : signature.streams()) {
            String name = PortVariables.name(port);
            before.add("hls::stream<ap_uint<" + port.wordBits() + ">> " + name + "(\"" + name + "\");");
            before.add(VECTOR + "load_stream(" + name + ");");
            after.add(comparison("compare_stream", port, name));
        }
        String body = String.join("\n", before) + "\n{\n" + twin.call().indent(2) + "}\n" + String.join("\n", after);
        return "\nstatic void hlscosim_call_top(hlscosim::Vector& hlscosim_vector) {\n" + body.indent(2) + "}\n";
    }

    private static String comparison(String method, Port port, String variable) {
        return VECTOR + method + "(" + CppText.literal(port.name()) + ", " + variable + ");";
    }

    private static void writeCase(LegalCall call, OutputStream out) throws IOException {
        print(out, "  {" + CppText.literal(call.given().name()) + ", \"");
        for (int i = 0; i < call.given().arguments().values().size(); i++) {
            print(out, call.argument(i) + " ");
        }
        writeImages(call.given().memories(), out);
        writeImages(call.given().streams(), out);
        for (int i = 0; i < call.outcome().results().size(); i++) {
            print(out, call.result(i) + " ");
        }
        writeImages(call.outcome().memories(), out);
        writeImages(call.outcome().streams(), out);
        print(out, "\"},\n");
    }

    private static void writeImages(List<MemoryImage> images, OutputStream out) throws IOException {
        for (MemoryImage image : images) {
            print(out, Integer.toHexString(image.words()) + " ");
            HexText.write(image, "", " ", out);
        }
    }

    private static void print(OutputStream out, String text) throws IOException {
        out.write(text.getBytes(UTF_8));
    }
}
