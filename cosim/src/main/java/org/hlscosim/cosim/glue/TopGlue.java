package org.hlscosim.cosim.glue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import org.hlscosim.cosim.signature.CType;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.PortLayout;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;

/** The signature and the glue of a user's top function. The glue names no type: it takes each from the function's. */
public final class TopGlue {
    private TopGlue() {}

    public static Signature signature(List<TopPort> parameters) {
        return signature(parameters, (port, name) -> "");
    }

    /** With a {@code note} on each memory and stream, by parameter and port name, after its type. */
    public static Signature signature(List<TopPort> parameters, BiFunction<TopPort, String, String> note) {
        List<Port> ports = new ArrayList<>();
        Map<String, PortLayout> layouts = new HashMap<>();
        for (TopPort parameter : parameters) {
            ScalarType type = parameter.elements().wordType();
            for (String name : parameter.portNames()) {
                if (parameter.sort() == TopPort.Sort.STREAM) {
                    ports.add(new Port.Stream(name, type.bits(), type.spelling() + note.apply(parameter, name)));
                    layouts.put(name, parameter.layout());
                } else if (parameter.isMemory()) {
                    ports.add(Port.Memory.uncounted(
                            name, type.bits(), parameter.spelling() + note.apply(parameter, name)));
                    layouts.put(name, parameter.layout());
                } else {
                    if (parameter.sort() == TopPort.Sort.SCALAR) {
                        ports.add(new Port.Argument(name, type, type.spelling()));
                    }
                    if (parameter.writable()) {
                        ports.add(new Port.Result(name, type, type.spelling()));
                    }
                }
            }
        }
        return new Signature(ports, layouts);
    }

    /**
     * The glue for the function that C++ names by {@code top}.
     *
     * @param ignored outputs, such as {@code out.keep}, that are given back as zeros
     */
    public static String of(String top, List<TopPort> parameters, List<String> ignored) {
        GlueFunction glue = new GlueFunction();

        StringJoiner arguments = new StringJoiner(", ", "(", ");");
        String result = "";
        int declared = 0;
        for (TopPort port : parameters) {
            List<String> skipped = ignored.stream()
                    .filter(name -> name.startsWith(port.name()))
                    .map(name -> name.substring(port.name().length()))
                    .toList();
            if (port.sort() == TopPort.Sort.RETURNED) {
                result = "auto hl_returned = ";
                glue.giveScalar("hl_returned", port.elements().cType(), skipped);
                continue;
            }
            int position = port.origin().parameter();
            String type = "hl_type" + position;
            String variable = "hl_port" + position;
            if (position == declared) {
                glue.declare("typedef HLSCOSIM_PART(" + ++declared + ", " + top + ") " + type);
                declare(glue, port, type, variable);
                arguments.add(
                        port.sort() == TopPort.Sort.BURSTS
                                ? "hlscosim_bare<" + type + ">(" + variable + ")"
                                : "hlscosim_argument<" + type + ">::hl_from(" + variable + ")");
            }
            move(glue, port, type, variable, skipped);
        }
        return glue.around(result + "(&" + top + ")" + arguments);
    }

    /** Declares an array that holds a parameter. A memory is placed only once its size is known. */
    private static void declare(GlueFunction glue, TopPort port, String type, String variable) {
        String start = "hlscosim_bare<" + type + "> " + variable;
        if (port.sort() == TopPort.Sort.STREAM && port.origin().member().isEmpty()) {
            glue.declare(start + "[] = {{\"" + String.join("\"}, {\"", port.portNames()) + "\"}}");
        } else if (!port.isMemory()) {
            glue.declare(start + "[1]");
        }
    }

    private static void move(GlueFunction glue, TopPort port, String type, String variable, List<String> skipped) {
        CType element = port.elements().cType();
        if (port.isMemory()) {
            String held = port.sort() == TopPort.Sort.BURSTS ? "hlscosim_element<" : "hlscosim_bare<";
            glue.memory(port.name(), variable, held + type + ">", element, skipped);
        } else if (port.sort() == TopPort.Sort.STREAM) {
            String member = port.origin().member();
            String first = "&" + variable + "[0]" + member
                    + "[0]".repeat(member.isEmpty() ? 0 : port.extents().size());
            glue.streams(first, port.portNames().size(), "hlscosim_element<decltype(" + first + ")>", element, skipped);
        } else {
            glue.takeScalar(variable + "[0]", element);
            if (port.writable()) {
                glue.giveScalar(variable + "[0]", element, skipped);
            }
        }
    }
}
