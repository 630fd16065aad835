package org.hlscosim.cosim.build;

import org.hlscosim.model.Twin;
import org.hlscosim.model.port.Port;

/** The C++ variables through which a {@link Twin#call} reaches the ports. */
public final class PortVariables {

    private PortVariables() {}

    public static String name(Port port) {
        return port.name().equals(Port.RETURN) ? "return_value" : port.name().replaceAll("\\W", "_");
    }
}
