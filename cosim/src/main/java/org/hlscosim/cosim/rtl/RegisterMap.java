package org.hlscosim.cosim.rtl;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hlscosim.cosim.rtl.bench.LitePort;
import org.hlscosim.cosim.rtl.bench.Register;
import org.hlscosim.model.input.BadInputException;
import org.jspecify.annotations.Nullable;

/** The registers of every s_axilite port, from the "Address Info" comment of its adapter. Offsets are never guessed. */
final class RegisterMap {
    private static final Pattern DATA = Pattern.compile("//\\s*0x(\\p{XDigit}+) : Data signal of (\\w+)\\s+"
            + "//\\s*bit [\\d~ ]+- \\w+\\[(\\d+)(?::\\d+)?\\] \\((Read/Write|Read)");
    private static final Pattern VALID =
            Pattern.compile("//\\s*0x(\\p{XDigit}+) : Control signal of (\\w+)\\s+//\\s*bit 0\\s+- \\w+_ap_vld");
    private static final Pattern MEMORY = Pattern.compile("//\\s*0x\\p{XDigit}+ : Memory '(\\w+)'");
    private static final Pattern START = Pattern.compile("//\\s*bit 0\\s+- ap_start");

    private final Map<String, Register> unclaimed = new LinkedHashMap<>();
    private @Nullable LitePort control;

    RegisterMap(Sources sources, PinList pins) {
        for (String bundle : pins.bundles("s_axi_")) {
            String text = sources.adapter(bundle, "s_axi");
            if (!text.contains("Address Info")) {
                throw new BadInputException("s_axi_" + bundle + " has no register map: the comment \"Address Info\" of "
                        + sources.top() + "_" + bundle + "_s_axi.v is missing");
            }
            Matcher memory = MEMORY.matcher(text);
            if (memory.find()) {
                throw new BadInputException(memory.group(1) + " is an array in s_axilite, which is unsupported");
            }
            LitePort port = LitePort.of(name -> pins.required("s_axi_" + bundle + "_" + name));
            control = START.matcher(text).find() ? port : control;
            read(text, port);
        }
    }

    private void read(String text, LitePort port) {
        Map<String, Integer> validOffsets = new LinkedHashMap<>();
        VALID.matcher(text)
                .results()
                .forEach(line -> validOffsets.put(line.group(2), Integer.parseInt(line.group(1), 16)));
        for (Matcher line = DATA.matcher(text); line.find(); ) {
            String name = line.group(2);
            Register lower = unclaimed.get(name);
            List<Integer> offsets = new ArrayList<>(lower == null ? List.of() : lower.offsets());
            offsets.add(Integer.parseInt(line.group(1), 16));
            int width = Integer.parseInt(line.group(3)) + 1;
            int valid = validOffsets.getOrDefault(name, Register.ALWAYS_VALID);
            unclaimed.put(name, new Register(port, offsets, width, line.group(4).endsWith("Write"), valid));
        }
    }

    /** The port that holds ap_start, if one does. */
    @Nullable
    LitePort control() {
        return control;
    }

    /** The registers that nothing has claimed, by name. Removing one claims it. */
    Map<String, Register> unclaimed() {
        return unclaimed;
    }
}
