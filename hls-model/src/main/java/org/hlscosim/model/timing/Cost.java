package org.hlscosim.model.timing;

import org.jspecify.annotations.Nullable;

/** So many times a constant or, without one, so many cycles. */
public record Cost(@Nullable Constant constant, double count) {
    public static final Cost NONE = cycles(0);
    public static final Cost ONE_CYCLE = cycles(1);

    public static Cost cycles(double count) {
        return new Cost(null, count);
    }
}
