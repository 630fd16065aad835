package org.hlscosim.cosim.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.hlscosim.model.input.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Whose {@code ap_int.h} and {@code ap_fixed.h} a build uses.
 *
 * @param description what reports say
 */
public record ApHeaders(Path folder, boolean portable, String description) {
    public static final String PORTABLE = "portable";

    /** The headers that {@code --ap-include} names, or else those of a Vitis install, or else our own. */
    public static ApHeaders choose(@Nullable String requested, Map<String, String> environment, BuildCache cache) {
        if (requested == null) {
            for (String variable : List.of("XILINX_HLS", "XILINX_VITIS")) {
                String install = environment.getOrDefault(variable, "");
                Path folder = Path.of(install, "include").toAbsolutePath();
                if (!install.isEmpty() && hasHeaders(folder)) {
                    return new ApHeaders(folder, false, folder + " (from " + variable + ")");
                }
            }
        }
        if (requested == null || requested.equals(PORTABLE)) {
            return new ApHeaders(BundledFiles.ofHarness(PORTABLE, cache), true, PORTABLE);
        }
        for (Path folder : List.of(Path.of(requested), Path.of(requested, "include"))) {
            if (hasHeaders(folder)) {
                Path absolute = folder.toAbsolutePath();
                return new ApHeaders(absolute, false, absolute.toString());
            }
        }
        throw new BadInputException("--ap-include " + requested
                + ": there is no ap_int.h and ap_fixed.h there; give the folder that holds them, or \"portable\"");
    }

    private static boolean hasHeaders(Path folder) {
        return Files.isRegularFile(folder.resolve("ap_int.h")) && Files.isRegularFile(folder.resolve("ap_fixed.h"));
    }
}
