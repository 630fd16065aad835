package org.hlscosim.cosim.glue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Predicate;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.PortLayout;
import org.hlscosim.model.port.ScalarType;
import org.hlscosim.model.port.Signature;

/** The signature and the glue of a user's top function. The glue names no type: it takes each from the function's. */
public final class TopGlue {
    private TopGlue() {}

    public static Signature signature(List<TopPort> parameters) {
        List<Port> ports = new ArrayList<>();
        Map<String, PortLayout> layouts = new HashMap<>();
        for (TopPort parameter : parameters) {
            ScalarType type = parameter.elements().wordType();
            for (String name : parameter.portNames()) {
                if (parameter.sort() == TopPort.Sort.STREAM) {
                    ports.add(new Port.Stream(name, type.bits(), type.spelling()));
                    layouts.put(name, parameter.layout());
                } else if (parameter.isMemory()) {
                    ports.add(Port.Memory.uncounted(name, type.bits(), parameter.spelling()));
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
        for (int i = 0; i < parameters.size(); i++) {
            TopPort port = parameters.get(i);
            Predicate<String> skipped = path -> ignored.contains(port.name() + path);
            if (port.sort() == TopPort.Sort.RETURNED) {
                result = "auto hl_returned = ";
                glue.giveScalar("hl_returned", port.elements().cType(), skipped);
            } else {
                String type = "hl_type" + i;
                glue.declare("typedef HLSCOSIM_PART(" + (i + 1) + ", " + top + ") " + type);
                String address = addParameter(glue, port, type, "hl_port" + i, skipped);
                arguments.add(
                        port.sort() == TopPort.Sort.BURSTS
                                ? "hlscosim_bare<" + type + ">(" + address + ")"
                                : "hlscosim_argument<" + type + ">::hl_from(" + address + ")");
            }
        }
        return glue.around(result + "(&" + top + ")" + arguments);
    }

    /** Returns the address of the parameter's first element. */
    private static String addParameter(
            GlueFunction glue, TopPort port, String type, String variable, Predicate<String> skipped) {
        String bare = "hlscosim_bare<" + type + ">";
        String carried = "hlscosim_element<" + type + ">";
        if (port.isMemory()) {
            glue.memory(
                    port.name(),
                    variable,
                    port.sort() == TopPort.Sort.BURSTS ? carried : bare,
                    port.elements().cType(),
                    skipped);
        } else if (port.sort() == TopPort.Sort.STREAM) {
            List<String> names = port.portNames();
            StringJoiner labels = new StringJoiner("\"}, {\"", " = {{\"", "\"}}");
            names.forEach(labels::add);
            glue.declare(bare + " " + variable + "[]" + labels);
            glue.streams(variable, names.size(), carried, port.elements().cType(), skipped);
        } else {
            glue.declare(bare + " " + variable + "[1]");
            glue.takeScalar(variable + "[0]", port.elements().cType());
            if (port.writable()) {
                glue.giveScalar(variable + "[0]", port.elements().cType(), skipped);
            }
        }
        return variable;
    }
}
