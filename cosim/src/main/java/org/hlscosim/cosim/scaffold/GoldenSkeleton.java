package org.hlscosim.cosim.scaffold;

import java.util.Locale;
import javax.lang.model.SourceVersion;
import org.hlscosim.cosim.glue.TopPort;
import org.hlscosim.model.port.Port;
import org.hlscosim.model.port.ScalarType;

/** Writes a Java golden with a typed accessor for each port, and a body that fails until it is filled in. */
public final class GoldenSkeleton {
    private final StringBuilder accessors = new StringBuilder();

    private GoldenSkeleton() {}

    public static String className(String top) {
        StringBuilder name = new StringBuilder();
        for (String word : top.split("_", -1)) {
            name.append(capitalised(word));
        }
        return (name.isEmpty() || Character.isDigit(name.charAt(0)) ? "Top" : "") + name + "Golden";
    }

    public static String of(String top, Iterable<TopPort> ports) {
        GoldenSkeleton skeleton = new GoldenSkeleton();
        ports.forEach(skeleton::addAccessors);
        return """
                import org.hlscosim.fixedpoint.*;
                import org.hlscosim.model.run.*;

                /** The golden model of %2$s. hlscosim compiles this file itself. */
                public final class %1$s implements Golden {
                    // Keep the kernel's static variables in fields, and restore their first values in reset().

                    @Override
                    public void run(Call call) {
                        Ports ports = new Ports(call.ports());

                        // Read the inputs from `ports`, compute, and write the outputs. Arithmetic on Fixed is exact, and a
                        // write rounds and saturates as the C++ assignment does. For the kernel's own variables:
                        //
                        //   FixedFormat accType = FixedFormat.parse("ap_fixed<32,12>");
                        //   Fixed acc = accType.zero();
                        //   acc = acc.add(a.multiply(b)).castTo(accType);

                        throw new UnsupportedOperationException("%1$s.run is not filled in yet");
                    }

                    /** The arguments of %2$s. An Element has get(field) and set(field, value). */
                    static final class Ports {
                        private final TypedPorts all;

                        Ports(TypedPorts all) {
                            this.all = all;
                        }
                %3$s    }
                }
                """.formatted(className(top), top, skeleton.accessors);
    }

    private void addAccessors(TopPort port) {
        ScalarType type = port.elements().wordType();
        boolean packed = type.kind() == ScalarType.Kind.PACKED;
        String javaType = packed ? "Element" : type.isFloat() ? "double" : "Fixed";
        String get = packed ? "" : type.isFloat() ? ".getReal(\"\")" : ".get(\"\")";
        String set = packed ? ".setAll(value)" : type.isFloat() ? ".setReal(\"\", value)" : ".set(\"\", value)";
        String name = port.name().equals(Port.RETURN) ? "result" : port.name();
        String reader = SourceVersion.isName(name) && !name.matches("result|notify|wait|clone|finalize")
                ? name
                : "get" + capitalised(name);
        String quoted = '"' + port.name() + '"';
        accessors.append("\n        // " + port.name() + ": " + port.spelling() + "\n");
        if (port.isMemory()) {
            add("int " + name + "Size()", "return all.size(" + quoted + ")");
            add(javaType + " " + reader + "(int index)", "return all.at(" + quoted + ", index)" + get);
            if (port.writable()) {
                add(
                        "void set" + capitalised(name) + "(int index, " + javaType + " value)",
                        "all.at(" + quoted + ", index)" + set);
            }
        } else if (port.sort() == TopPort.Sort.STREAM) {
            addStream(port, javaType, get, set);
        } else {
            if (packed || port.sort() == TopPort.Sort.SCALAR) {
                add(javaType + " " + reader + "()", "return all.scalar(" + quoted + ")" + get);
            }
            if (port.writable()) {
                add("void set" + capitalised(name) + "(" + javaType + " value)", "all.scalar(" + quoted + ")" + set);
            }
        }
    }

    private void addStream(TopPort port, String javaType, String get, String set) {
        StringBuilder indices = new StringBuilder();
        StringBuilder name = new StringBuilder("\"" + port.name());
        for (int i = 0; i < port.extents().size(); i++) {
            indices.append(i == 0 ? "" : ", ").append("int i" + i);
            name.append("[\" + i" + i + " + \"]");
        }
        String stream = name + "\"";
        String own = port.name().replace('.', '_');
        String suffix = capitalised(own);
        add("int " + own + "Size(" + indices + ")", "return all.size(" + stream + ")");
        add(javaType + " read" + suffix + "(" + indices + ")", "return all.read(" + stream + ")" + get);
        if (get.isEmpty()) {
            add("Element blank" + suffix + "(" + indices + ")", "return all.blank(" + stream + ")");
        }
        add(
                "void write" + suffix + "(" + indices + (indices.isEmpty() ? "" : ", ") + javaType + " value)",
                "all.write(" + stream + ", all.blank(" + stream + ")" + set + ")");
    }

    private void add(String signature, String statement) {
        accessors.append("        " + signature + " { " + statement + "; }\n");
    }

    private static String capitalised(String word) {
        return word.isEmpty() ? "" : word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
    }
}
