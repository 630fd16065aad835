package org.hlscosim.cosim.timing;

import java.nio.file.Path;
import java.util.List;
import org.hlscosim.model.ConfiguredKernel;
import org.hlscosim.model.run.Arguments;
import org.hlscosim.model.timing.Calibration;
import org.hlscosim.model.timing.ChannelLoad;
import org.hlscosim.model.timing.Constant;
import org.hlscosim.model.timing.Estimate;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one call's timing.
 *
 * @param estimate null if the kernel has no schedule
 * @param notes what a reader must know to trust the figures
 */
public record TimingReport(
        ConfiguredKernel kernel,
        Arguments arguments,
        List<ChannelLoad> channels,
        @Nullable Estimate estimate,
        List<Setting> constants,
        @Nullable Fit fit,
        List<String> notes) {
    /** A constant's value, whose {@code origin} is nominal, set or fitted. */
    public record Setting(Constant constant, double cycles, String origin) {}

    /**
     * A calibration, as it bears on the call.
     *
     * @param places where each point is in the file
     * @param outside the ways in which the call is unlike every point
     */
    public record Fit(Path file, Calibration calibration, List<String> places, List<String> outside) {}

    /** How far the cycles can be trusted: {@code none}, {@code uncalibrated}, {@code extrapolated} or {@code calibrated}. */
    String basis() {
        if (fit == null) {
            return estimate == null ? "none" : "uncalibrated";
        }
        return fit.outside().isEmpty() ? "calibrated" : "extrapolated";
    }
}
