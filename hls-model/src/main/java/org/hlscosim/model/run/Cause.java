package org.hlscosim.model.run;

import java.util.Locale;

/** Why a case failed. Prints as reports spell it. */
public enum Cause {
    ROUNDING,
    OVERFLOW,
    SIGN,
    BINARY_POINT,
    INDEXING,
    STRAY_WRITE,
    MISSING_WRITE,
    OUT_OF_BOUNDS,
    BUS_TRAFFIC,
    MISSING_CHECK,
    UNINITIALISED,
    STREAM,
    ASSERT,
    CRASH,
    TIMEOUT,
    UNKNOWN;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
