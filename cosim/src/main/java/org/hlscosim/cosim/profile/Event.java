package org.hlscosim.cosim.profile;

import java.util.Locale;

/** What a hook saw: a way to store a value, or a quirk of AMD's headers. The order is that of profile_events.h. */
enum Event {
    STORE(""),
    COPY(""),
    SHIFT(""),
    SLICE(""),
    SMALL_DOUBLE("a double between -0.5 and 0 becomes the integer +1"),
    FRACTION_TO_INT("a type with no integer bits becomes a wrong integer"),
    ROUND_ABORT("rounding away more bits than the source has aborts"),
    SUBNORMAL("a subnormal double gains a hidden 1"),
    LONG_STRING("an over-long integer string clamps or aborts"),
    MIXED_DIVIDE("a negative operand beside an unsigned one can be read as unsigned"),
    DIVIDE_MIN("the minimum divided by raw -1 is negative"),
    LONG_DIVIDE("a division over 64 bits wide can give wrong digits"),
    SAT_SYM_COMPARE("the AP_SAT_SYM minimum compares too high"),
    WIDE_TO_FLOAT("only the low 64 bits reach the float or double"),
    FLOAT_RANGE("infinity or a subnormal comes out as garbage"),
    XOR_REDUCE("xor_reduce of a negative value of odd width is inverted");

    private final String underAmd;

    Event(String underAmd) {
        this.underAmd = underAmd;
    }

    boolean isQuirk() {
        return !underAmd.isEmpty();
    }

    String underAmd() {
        return underAmd;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
