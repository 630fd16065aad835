package org.hlscosim.cosim.signature;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What {@code #pragma HLS INTERFACE} lines and interface directives say of the size of pointers. */
final class InterfaceHints {
    private static final Set<String> SCALAR_MODES =
            Set.of("s_axilite", "ap_none", "ap_vld", "ap_ovld", "ap_ack", "ap_hs", "ap_stable");
    private static final Set<String> ARRAY_MODES = Set.of("m_axi", "axis", "ap_fifo", "ap_memory", "bram", "ap_bus");
    private static final Pattern WORD = Pattern.compile("(?:(\\w+)=|-(\\w+) )?(\\S+)");

    private final Map<String, String> depths = new HashMap<>();
    private final Set<String> scalars = new HashSet<>();
    private final Set<String> arrays = new HashSet<>();

    /** Reads pragma lines, and directives of the form {@code TOP mode=m_axi depth=5 PORT}. */
    InterfaceHints(List<String> pragmas, String top, List<String> directives) {
        for (String pragma : pragmas) {
            String[] parts = pragma.split("(?i)^#\\s*pragma\\s+HLS\\s+INTERFACE\\s+", 2);
            if (parts.length == 2) {
                read(parts[1], "");
            }
        }
        for (String directive : directives) {
            if (List.of(directive.replace("\"", "").split("\\s+", -1)).contains(top)) {
                read(directive, top);
            }
        }
    }

    private void read(String options, String top) {
        String port = "";
        String mode = "";
        String depth = "";
        String tight = options.replace("\"", "")
                .replaceAll("\\s*([=*+/]|<<|>>| - )\\s*", "$1")
                .replace(" - ", "-")
                .replaceAll("\\(\\s+", "(")
                .replaceAll("\\s+\\)", ")");
        for (Matcher word = WORD.matcher(tight); word.find(); ) {
            String key = word.group(1) != null ? word.group(1) : word.group(2) != null ? word.group(2) : "";
            String value = word.group(3);
            String lower = value.toLowerCase(Locale.ROOT);
            if (SCALAR_MODES.contains(lower) || ARRAY_MODES.contains(lower)) {
                mode = lower;
            } else if (key.equalsIgnoreCase("depth")) {
                depth = value;
            } else if (key.equalsIgnoreCase("port")
                    || (key.isEmpty() && !top.isEmpty() && !value.equals(top) && !lower.equals("register"))) {
                port = value;
            }
        }
        (SCALAR_MODES.contains(mode) ? scalars : arrays).add(port);
        if (!depth.isEmpty()) {
            depths.put(port, depth);
        }
    }

    /** A C++ expression for a port's depth, or empty. A port with only a scalar protocol points to one element. */
    String depthOf(String port) {
        return depths.getOrDefault(port, scalars.contains(port) && !arrays.contains(port) ? "1" : "");
    }
}
