package org.hlscosim.cosim.sweep;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.Locale;
import java.util.Objects;
import org.hlscosim.golden.sweep.PointResult;
import org.jspecify.annotations.Nullable;

/** A column of every report. Its name in lower case is the one in CSV and JSON. */
enum Figure {
    SQNR_DB("SQNR dB"),
    MAX_ERROR("max error"),
    RMS_ERROR("RMS error"),
    BIAS("bias"),
    INPUT_CLIPS("clipped"),
    ACC_OVERFLOWS("acc ovf"),
    OUTPUT_OVERFLOWS("out ovf"),
    PROVED_SAFE("proved safe"),
    SAFE_ACC_BITS("safe from"),
    BUS_WORDS("bus words"),
    EST_STORAGE_BITS("est. bits"),
    EST_DSP_BLOCKS("est. DSP");

    private final String heading;

    Figure(String heading) {
        this.heading = heading;
    }

    String heading() {
        return heading;
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** A Double, a Long or a Boolean; null where it is unknown. */
    @Nullable
    Object of(PointResult.Measured point) {
        return switch (this) {
            case SQNR_DB -> point.accuracy().sqnrDb();
            case MAX_ERROR -> point.accuracy().maxError();
            case RMS_ERROR -> point.accuracy().rmsError();
            case BIAS -> point.accuracy().bias();
            case INPUT_CLIPS -> known(point.inputClips());
            case ACC_OVERFLOWS -> known(point.accumulatorOverflows());
            case OUTPUT_OVERFLOWS -> known(point.outputOverflows());
            case PROVED_SAFE -> point.accumulatorOverflows() == PointResult.UNKNOWN ? null : point.provedSafe();
            case SAFE_ACC_BITS -> known(point.safeAccumulatorBits());
            case BUS_WORDS -> known(point.busWords());
            case EST_STORAGE_BITS -> point.cost().storageBits();
            case EST_DSP_BLOCKS -> known(point.cost().dspBlocks());
        };
    }

    private static @Nullable Long known(long count) {
        return count == PointResult.UNKNOWN ? null : count;
    }

    /** With every digit, and the same in every JDK. */
    String exact(PointResult.Measured point) {
        Object value = of(point);
        if (value instanceof Double number) {
            return number.isInfinite() ? (number > 0 ? "inf" : "-inf") : NumberOutput.toString(number, true);
        }
        return Objects.toString(value, "");
    }

    /** For people. */
    String brief(PointResult.Measured point) {
        Object value = of(point);
        if (value instanceof Double number && !number.isInfinite()) {
            return number == 0 ? "0" : String.format(Locale.ROOT, this == SQNR_DB ? "%.2f" : "%.2e", number);
        }
        return value instanceof Boolean safe ? (safe ? "yes" : "no") : value == null ? "-" : exact(point);
    }
}
