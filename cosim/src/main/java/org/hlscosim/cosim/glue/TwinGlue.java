package org.hlscosim.cosim.glue;

import java.util.List;
import org.hlscosim.cosim.build.PortVariables;
import org.hlscosim.cosim.signature.CType;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;

/** The glue of a built-in kernel, whose call sees each port as a variable of its own name. */
public final class TwinGlue {
    private TwinGlue() {}

    public static List<String> headersFor(Signature signature) {
        return signature.streams().isEmpty()
                ? List.of("ap_int.h", "ap_fixed.h")
                : List.of("ap_int.h", "ap_fixed.h", "hls_stream.h");
    }

    public static String of(Signature signature, String call) {
        GlueFunction glue = new GlueFunction();
        for (Port.Argument port : signature.arguments()) {
            glue.declare(port.type().spelling() + " " + PortVariables.name(port));
            glue.takeScalar(PortVariables.name(port), CType.Scalar.of(port.type()));
        }
        for (Port.Result port : signature.results()) {
            if (!signature.arguments().has(port.name())) {
                glue.declare(port.type().spelling() + " " + PortVariables.name(port));
            }
            glue.giveScalar(PortVariables.name(port), CType.Scalar.of(port.type()), List.of());
        }
        for (Port.Memory port : signature.memories()) {
            ScalarType word = ScalarType.of(FixedFormat.apUint(port.wordBits()));
            glue.memory(
                    PortVariables.name(port),
                    PortVariables.name(port),
                    word.spelling(),
                    CType.Scalar.of(word),
                    List.of());
        }
        for (Port.Stream port : signature.streams()) {
            ScalarType word = ScalarType.of(FixedFormat.apUint(port.wordBits()));
            glue.declare("hls::stream<" + word.spelling() + "> " + PortVariables.name(port) + "(\""
                    + PortVariables.name(port) + "\")");
            glue.streams("&" + PortVariables.name(port), 1, word.spelling(), CType.Scalar.of(word), List.of());
        }
        return glue.around("{\n" + call + "\n}");
    }
}
