package org.hlscosim.fixedpoint;

/**
 * What a cast gave and what it lost; see {@link Fixed#castAndReport}.
 *
 * @param rounded whether a dropped fraction bit was set
 * @param overflowed whether the quantized value was outside the target's range, and so wrapped or saturated
 */
public record CastReport(Fixed value, boolean rounded, boolean overflowed) {
    /** Whether the cast kept the value. */
    public boolean exact() {
        return !rounded && !overflowed;
    }
}
