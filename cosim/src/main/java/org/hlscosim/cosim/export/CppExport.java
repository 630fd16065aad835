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
import org.hlscosim.cosim.glue.KernelCall;
import org.hlscosim.golden.vectors.HexText;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.Signature;

/** Writes a testbench that holds its cases and their outcomes, and needs only the kernel and ap headers. */
public final class CppExport {

    private final ConfiguredKernel kernel;
    private final KernelCall call;

    public CppExport(ConfiguredKernel kernel, KernelCall call) {
        this.kernel = kernel;
        this.call = call;
    }

    /** {@code origin} is free text on where the vectors come from. */
    public void write(VectorSupply vectors, String origin, OutputStream target) throws IOException {
        OutputStream out = new BufferedOutputStream(target, 1 << 16);
        print(out, instructions(origin) + support("runner/hlscosim_host.h") + support("export/self_check.h"));
        Signature signature = kernel.signature();
        print(out, portTable("inputs", signature.arguments()) + portTable("outputs", signature.results()));
        print(out, "\nstatic const hlscosim::Case hlscosim_cases[] = {\n");
        LegalCall.forEach(vectors, (position, legal) -> writeCase(legal, out));
        print(
                out,
                "};\n\nint main() { return hlscosim::run_all(hlscosim_inputs, hlscosim_outputs, hlscosim_cases); }\n\n");
        // The kernel comes last, so that none of its macros reaches the code above.
        print(out, kernelIncludes() + support("runner/hlscosim_glue.h") + call.glue() + "#endif\n");
        out.flush();
    }

    private String instructions(String origin) {
        return """
                // A self-checking testbench for the kernel %1$s, from %2$s.
                // It returns 0 if every bit of every case is right. It includes the top function's source, so compile:
                //
                //   g++ -std=c++14 -O1 -I KERNEL_FOLDER -I $XILINX_HLS/include THIS_FILE.cpp%4$s && ./a.out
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

                """.formatted(
                        CppText.literal(kernel.name()),
                        CppText.literal(origin),
                        CppText.literal(call.included().isEmpty() ? "the kernel" : call.included()),
                        String.join(
                                "",
                                call.compiledApart().stream()
                                        .map(name -> " " + CppText.literal(name))
                                        .toList()));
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
        if (!call.included().isEmpty()) {
            text.append("\n#ifndef HLSCOSIM_KERNEL\n#define HLSCOSIM_KERNEL " + CppText.headerName(call.included()));
            text.append("\n#endif\n#include HLSCOSIM_KERNEL\n");
        }
        call.headers().forEach(header -> text.append("#include <" + header + ">\n"));
        return text + "\n";
    }

    /** The scalars, and then the memories and streams, in the order of a case's words. */
    private String portTable(String name, List<? extends Port> scalars) {
        List<Port> ports = new ArrayList<>(scalars);
        ports.addAll(kernel.signature().memories());
        ports.addAll(kernel.signature().streams());
        StringBuilder table = new StringBuilder("static const hlscosim::Port hlscosim_" + name + "[] = {\n");
        for (Port port : ports) {
            table.append("  {" + CppText.literal(port.name()) + ", " + port.wordBits() + ", " + scalars.contains(port)
                    + "},\n");
        }
        return table + "  {nullptr, 0, false},\n};\n";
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
