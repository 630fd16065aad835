package org.hlscosim.model.run;

/** The reference model of a configured kernel. One thread at a time uses it, so it may keep buffers. */
@FunctionalInterface
public interface Golden {
    /**
     * Does what the hardware does.
     *
     * @throws org.hlscosim.axi.Fault if the call is illegal
     */
    void run(Call call);

    /** Forgets what the kernel's static variables would remember. Called before each case that stands alone. */
    default void reset() {}
}
