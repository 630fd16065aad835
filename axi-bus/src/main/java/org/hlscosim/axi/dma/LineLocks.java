package org.hlscosim.axi.dma;

import java.util.Arrays;

/** The locks that make two threads' writes into one 8-byte line safe. Line {@code n} takes lock {@code n mod 2048}. */
@FunctionalInterface
public interface LineLocks {
    int COUNT = 2048;

    /** Takes a lock, runs {@code action} and releases the lock, also if the action throws. */
    void holding(int lock, Runnable action);

    /** A fresh set of locks. */
    static LineLocks create() {
        Object[] monitors = new Object[COUNT];
        Arrays.setAll(monitors, lock -> new Object());
        return (lock, action) -> {
            synchronized (monitors[lock]) {
                action.run();
            }
        };
    }
}
