package org.hlscosim.cosim.rtl.bench;

import java.util.List;

/** The far end of one interface, for the length of a call. */
@FunctionalInterface
interface Agent {
    /**
     * Sees the cycle that has just ended, and sets inputs for the next.
     *
     * @return false if it has nothing to do until a one-bit output changes, so that cycles may run without it
     */
    boolean tick();

    /** When the kernel hangs: what this interface is waiting for. */
    default List<String> blocked() {
        return List.of();
    }
}
