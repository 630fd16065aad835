package org.hlscosim.cosim.build;

import java.util.ArrayList;
import java.util.List;

/** The compiler flags that make any build of a user's code behave as Vitis C simulation does. */
public final class CsimFlags {

    /** Vitis builds unoptimised, where signed overflow wraps, any pointer may alias and no multiply is fused. */
    private static final List<String> COMMON = List.of(
            "-fwrapv",
            "-fno-strict-aliasing",
            "-ffp-contract=off",
            "-pipe",
            "-D__TIME__=\"00:00:00\"",
            "-D__VITIS_HLS__",
            "-D__HLS_CSIM__",
            "-D__HLS_COSIM__");

    private static final List<String> AS_C = List.of("-x", "c", "-std=gnu11");
    private static final List<String> AS_CPP = List.of("-x", "c++", "-std=gnu++14", "-fvisibility-inlines-hidden");

    private CsimFlags() {}

    /** The language and macros, then {@code ownFlags}, and then the user's, which win. */
    public static List<String> of(boolean inC, List<String> ownFlags, List<String> userFlags) {
        List<String> flags = new ArrayList<>(inC ? AS_C : AS_CPP);
        flags.addAll(COMMON);
        flags.addAll(ownFlags);
        for (String flag : userFlags) {
            // The portable headers need C++14, which takes any C++11; and one -std cannot suit both languages.
            if (!flag.matches(inC ? "-std=\\w+\\+\\+.*" : "-std=\\w+\\+\\+(98|03|0x|11)|-std=(c|gnu)\\d.*")) {
                flags.add(flag);
            }
        }
        return flags;
    }
}
