package org.hlscosim.cosim.build;

import org.hlscosim.model.Twin;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;

/** The C++ variables through which a {@link Twin#call} reaches the ports. */
public final class PortVariables {

    private PortVariables() {}

    public static String name(Port port) {
        return port.name().equals(Port.RETURN) ? "return_value" : port.name().replaceAll("\\W", "_");
    }

    /** The statement that declares a scalar. */
    public static String declaration(Port port, ScalarType type) {
        return typeName(type) + " " + name(port) + ";";
    }

    public static String typeName(ScalarType type) {
        return switch (type.kind()) {
            case FLAG -> "bool";
            case FLOAT -> type.bits() == Float.SIZE ? "float" : "double";
            default -> type.storage().toString();
        };
    }
}
