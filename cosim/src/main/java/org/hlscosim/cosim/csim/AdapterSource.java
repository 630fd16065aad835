package org.hlscosim.cosim.csim;

import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;

/** Writes the C++ between the runner and a top function. Ports cross in the order that {@link Wire} gives them. */
final class AdapterSource {
    private final StringBuilder before = new StringBuilder();
    private final StringBuilder after = new StringBuilder();

    private AdapterSource() {}

    /** The adapter's text. The kernel's own source is included ahead of it from the command line. */
    static String of(Signature signature, String call) {
        AdapterSource ports = new AdapterSource();
        ports.addScalars(signature);
        for (int slot = 0; slot < signature.memories().size(); slot++) {
            ports.addMemory(slot, signature.memories().get(slot));
        }
        for (Port.Stream port : signature.streams()) {
            ports.addStream(port);
        }
        return (signature.streams().isEmpty() ? "" : "#include <hls_stream.h>\n")
                + "#include \"hlscosim_adapter.h\"\n"
                + "static void hlscosim_call_top(hlscosim::Frame& hlscosim_frame) {\n"
                + ports.before + "{\n" + call + "\n}\n" + ports.after + "}\n";
    }

    private void addScalars(Signature signature) {
        for (Port.Argument port : signature.arguments()) {
            before.append(declaration(port, port.type()));
            before.append(frame("take_scalar", port.type().bits(), variable(port)));
        }
        for (Port.Result port : signature.results()) {
            if (signature.arguments().stream()
                    .noneMatch(argument -> argument.name().equals(port.name()))) {
                before.append(declaration(port, port.type()));
            }
            after.append(frame("give_scalar", port.type().bits(), variable(port)));
        }
    }

    private void addMemory(int slot, Port.Memory port) {
        String words = "hlscosim_words_" + slot;
        before.append("size_t " + words + ";\nap_uint<" + port.wordBits() + ">* " + variable(port) + " = ");
        before.append(frame("take_memory", port.wordBits(), slot + ", \"" + variable(port) + "\", " + words));
        after.append(frame("give_memory", port.wordBits(), variable(port) + ", " + words));
    }

    private void addStream(Port.Stream port) {
        String name = variable(port);
        before.append("hls::stream<ap_uint<" + port.wordBits() + ">> " + name + "(\"" + name + "\");\n");
        before.append(frame("take_stream", port.wordBits(), name));
        after.append(frame("give_stream", port.wordBits(), name));
    }

    private static String frame(String method, int bits, String arguments) {
        return "hlscosim_frame." + method + "<" + bits + ">(" + arguments + ");\n";
    }

    private static String declaration(Port port, ScalarType type) {
        String cppType = switch (type.kind()) {
            case FLAG -> "bool";
            case FLOAT -> type.bits() == Float.SIZE ? "float" : "double";
            default -> type.storage().toString();
        };
        return cppType + " " + variable(port) + ";\n";
    }

    private static String variable(Port port) {
        return port.name().equals(Port.RETURN) ? "return_value" : port.name().replaceAll("\\W", "_");
    }
}
