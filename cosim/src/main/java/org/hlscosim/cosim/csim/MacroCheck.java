package org.hlscosim.cosim.csim;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.hlscosim.cosim.build.Preprocessed;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.model.config.Config;
import org.hlscosim.model.input.BadInputException;

/** Makes sure that the C++ is built as configured: a header's own {@code #define} silently beats {@code -D}. */
final class MacroCheck {
    private static final String PROBE = "static const char hlscosim_key_";

    private MacroCheck() {}

    /** C++ that spells out each key as it stands after the kernel's sources. */
    static String probes(Config config) {
        StringBuilder text = new StringBuilder(
                "#define HLSCOSIM_SPELL(...) #__VA_ARGS__\n#define HLSCOSIM_EXPAND(...) HLSCOSIM_SPELL(__VA_ARGS__)\n");
        for (String key : config.values().keySet()) {
            text.append(PROBE + key + "[] = HLSCOSIM_EXPAND(" + key + ");\n");
        }
        return text.toString();
    }

    static void requireUnchanged(Config config, Preprocessed unit, String source) {
        for (Map.Entry<String, Object> setting : config.values().entrySet()) {
            int open = unit.text().indexOf('"', unit.text().lastIndexOf(PROBE + setting.getKey() + "[]"));
            String found = unit.text().substring(open + 1, unit.text().indexOf("\";", open));
            if (!normal(found).equals(normal(setting.getValue().toString()))) {
                throw new BadInputException(source + " or a header of it "
                        + (found.equals(setting.getKey())
                                ? "undefines " + found
                                : "redefines " + setting.getKey() + " as " + found)
                        + ", but the configuration says " + setting.getValue() + "; put its #define inside #ifndef "
                        + setting.getKey());
            }
        }
    }

    static void requireUsed(Set<String> keys, Collection<Path> files, String source) {
        StringBuilder text = new StringBuilder();
        for (Path file : files) {
            try {
                text.append(Files.readString(file, StandardCharsets.ISO_8859_1)).append('\n');
            } catch (IOException failure) {
                throw FileProblem.of("read", file, failure);
            }
        }
        for (String key : keys) {
            if (!Pattern.compile("\\b" + key + "\\b").matcher(text).find()) {
                throw new BadInputException("-D " + key + " would have no effect: neither " + source
                        + " nor any header of it mentions " + key);
            }
        }
    }

    private static String normal(String value) {
        return value.replace(" ", "").replace("true", "1").replace("false", "0");
    }
}
