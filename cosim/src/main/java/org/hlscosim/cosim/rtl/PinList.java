package org.hlscosim.cosim.rtl;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.hlscosim.cosim.rtl.bench.Pin;
import org.hlscosim.model.input.BadInputException;

/** The ports of the top module, as Verilator's header declares them, and which of them nothing has claimed yet. */
final class PinList {
    private static final String CLOCK = "ap_clk";
    private static final Pattern DECLARATION =
            Pattern.compile("VL_(INOUT|IN|OUT)(?:8|16|64|W)?\\(\\(?&(\\w+)\\)?,(\\d+),(\\d+)");
    private static final Pattern ESCAPE = Pattern.compile("__0([0-9A-Fa-f]{2})");

    private final Map<String, Pin> pins = new LinkedHashMap<>();
    private final Map<String, String> members = new HashMap<>();
    private final Set<String> unclaimed = new TreeSet<>();
    private int units = Pin.FIRST_UNIT;

    PinList(String header) {
        for (Matcher port = DECLARATION.matcher(header); port.find(); ) {
            String name = ESCAPE.matcher(port.group(2).replaceFirst("^__SYM__", ""))
                    .replaceAll(
                            code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
            if (port.group(1).equals("INOUT")) {
                throw new BadInputException("the port " + name + " is inout, which no HLS interface is");
            }
            int width = Integer.parseInt(port.group(3)) - Integer.parseInt(port.group(4)) + 1;
            Pin pin = new Pin(name, width, port.group(1).equals("IN"), units);
            pins.put(name, pin);
            members.put(name, port.group(2));
            units += pin.units();
        }
        unclaimed.addAll(pins.keySet());
        unclaimed.remove(CLOCK);
    }

    int units() {
        return units;
    }

    boolean has(String name) {
        return pins.containsKey(name);
    }

    /** An input's width, or 0. */
    int inputWidth(String name) {
        Pin pin = pins.get(name);
        return pin != null && pin.isInput() ? pin.width() : 0;
    }

    /** Claims an input, if there is one. */
    Pin input(String name) {
        return claim(name, Pin.SINK);
    }

    /** Claims an output, if there is one. */
    Pin output(String name) {
        return claim(name, Pin.LOW);
    }

    /** Claims a pin that its interface cannot do without. */
    Pin required(String name) {
        Pin pin = pins.get(name);
        if (pin == null) {
            throw new BadInputException("the module has no port " + name);
        }
        unclaimed.remove(name);
        return pin;
    }

    private Pin claim(String name, Pin standIn) {
        Pin pin = pins.get(name);
        return pin == null || pin.isInput() != standIn.isInput() ? standIn : required(name);
    }

    /** The names of the bundles whose pins begin with {@code prefix}. */
    List<String> bundles(String prefix) {
        return pins.keySet().stream()
                .filter(name -> name.startsWith(prefix) && name.matches(".*_A[RW]VALID"))
                .map(name -> name.substring(prefix.length(), name.lastIndexOf('_')))
                .distinct()
                .toList();
    }

    Set<String> unclaimed() {
        return unclaimed;
    }

    /** The header from which clock.cpp learns the pins. */
    String cppHeader() {
        return "#define HLSCOSIM_PIN_UNITS " + units + "\n"
                + "#define HLSCOSIM_CLOCK(level) " + (has(CLOCK) ? "model." + CLOCK + " = level" : "") + "\n"
                + macro("INPUTS", pin -> pin.isInput() && !pin.name().equals(CLOCK))
                + macro("OUTPUTS", pin -> !pin.isInput())
                + macro("FLAGS", pin -> !pin.isInput() && pin.width() == 1);
    }

    private String macro(String name, Predicate<Pin> listed) {
        return pins.values().stream()
                .filter(listed)
                .map(pin -> " EACH(" + members.get(pin.name()) + ", " + pin.unit() + ")")
                .collect(Collectors.joining("", "#define HLSCOSIM_" + name + "(EACH)", "\n"));
    }
}
