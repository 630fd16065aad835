package org.hlscosim.fixedpoint;

/** What a cast does with a value that, once quantized, lies outside the target's range. */
public enum Overflow {
    /** The nearer limit. */
    AP_SAT,
    /** Zero. */
    AP_SAT_ZERO,
    /** The nearer limit of a range that is symmetric about zero. */
    AP_SAT_SYM,
    /** The low bits, under any saturation bits; the default. */
    AP_WRAP,
    /** Sign-magnitude wrap-around, for signed types only. */
    AP_WRAP_SM
}
