package org.hlscosim.cosim.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hlscosim.model.input.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Whose {@code ap_int.h} and {@code ap_fixed.h} a build uses.
 *
 * @param standIns the folder of our portable headers, where {@code folder} lacks some of them
 * @param description what reports say
 */
public record ApHeaders(
        Path folder, boolean portable, @Nullable Path standIns, String description) {
    public static final String PORTABLE = "portable";

    /** Those of ours that work with anyone's ap types. AMD's open-source headers have none of them. */
    private static final List<String> STAND_INS =
            List.of("hls_stream.h", "ap_axi_sdata.h", "hls_vector.h", "hls_burst_maxi.h", "ap_shift_reg.h");

    /** The headers that {@code --ap-include} names, or else those of a Vitis install, or else our own. */
    public static ApHeaders choose(@Nullable String requested, Map<String, String> environment, BuildCache cache) {
        if (requested == null) {
            for (String variable : List.of("XILINX_HLS", "XILINX_VITIS")) {
                String install = environment.getOrDefault(variable, "");
                Path folder = Path.of(install, "include").toAbsolutePath();
                if (!install.isEmpty() && hasHeaders(folder)) {
                    return completed(folder, folder + " (from " + variable + ")", cache);
                }
            }
        }
        if (requested == null || requested.equals(PORTABLE)) {
            return new ApHeaders(BundledFiles.ofHarness(PORTABLE, cache), true, null, PORTABLE);
        }
        for (Path folder : List.of(Path.of(requested), Path.of(requested, "include"))) {
            if (hasHeaders(folder)) {
                Path absolute = folder.toAbsolutePath();
                return completed(absolute, absolute.toString(), cache);
            }
        }
        throw new BadInputException("--ap-include " + requested
                + ": there is no ap_int.h and ap_fixed.h there; give the folder that holds them, or \"portable\"");
    }

    private static ApHeaders completed(Path folder, String description, BuildCache cache) {
        List<String> lacking = STAND_INS.stream()
                .filter(name -> !Files.exists(folder.resolve(name)))
                .toList();
        return lacking.isEmpty()
                ? new ApHeaders(folder, false, null, description)
                : new ApHeaders(
                        folder,
                        false,
                        BundledFiles.ofHarness(PORTABLE, cache),
                        description + ", with portable " + String.join(", ", lacking));
    }

    /** The folders for the include path, in order. */
    public List<Path> folders() {
        return standIns == null ? List.of(folder) : List.of(folder, standIns);
    }

    /** The compiler's flags for {@link #folders}. */
    public List<String> flags() {
        return folders().stream()
                .flatMap(path -> Stream.of("-isystem", path.toString()))
                .toList();
    }

    private static boolean hasHeaders(Path folder) {
        return Files.isRegularFile(folder.resolve("ap_int.h")) && Files.isRegularFile(folder.resolve("ap_fixed.h"));
    }
}
