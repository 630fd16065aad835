package org.hlscosim.kernels.vliw;

import java.util.List;

/** The 64 registers. A set of them is a {@code long} with one bit each. */
public final class Registers {
    public static final int ZERO = 63;

    static final int BITS = 6;

    /** idn0, idn1 and udn0 to udn3: ports of the on-chip networks, where every access has a side effect. */
    static final long NETWORK = 0x3fL << 57;

    /** Of each network, only the first port can be written. */
    static final long READ_ONLY = NETWORK & ~(1L << 57 | 1L << 59);

    private static final int FIRST_NAMED = 53;
    private static final List<String> NAMES =
            List.of("tp", "sp", "lr", "sn", "idn0", "idn1", "udn0", "udn1", "udn2", "udn3", "zero");

    private Registers() {}

    public static String name(int number) {
        return number >= FIRST_NAMED && number <= ZERO ? NAMES.get(number - FIRST_NAMED) : "r" + number;
    }

    /** The number of {@code r7} or {@code sp}. One above 63 is returned too; no bundle accepts it. */
    public static int parse(String name) {
        if (NAMES.contains(name)) {
            return FIRST_NAMED + NAMES.indexOf(name);
        }
        if (!name.matches("r\\d{1,9}")) {
            throw new IllegalArgumentException("\"" + name + "\" is no register: write r0 to r52, or one of " + NAMES);
        }
        return Integer.parseInt(name.substring(1));
    }
}
