package org.hlscosim.cosim.build;

import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.hlscosim.golden.batch.AtExit;

/** The ends of the processes that hlscosim starts. */
public final class Children {
    /** A status above this is that of a signal. */
    public static final int SIGNALLED = 128;

    private static final Set<Integer> HANGUP_INTERRUPT_TERMINATE = Set.of(1, 2, 15);
    private static final long SIGNAL_DELAY_MILLIS = 500;

    private Children() {}

    /** Waits for a child's status. If the same signal is ending this JVM, the child did not fail, and this never returns. */
    public static int statusOf(Process child) {
        try {
            int status = child.waitFor();
            if (HANGUP_INTERRUPT_TERMINATE.contains(status - SIGNALLED)) {
                // Ctrl-C reaches every process of the terminal, and the JVM is the slowest to act on it.
                TimeUnit.MILLISECONDS.sleep(SIGNAL_DELAY_MILLIS);
            }
            AtExit.haltIfExiting();
            return status;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(interrupted);
        }
    }

    /** Kills a child that still runs, and all that it has started. */
    public static void kill(Process child) {
        if (child.isAlive()) {
            List<ProcessHandle> descendants = child.descendants().toList();
            child.toHandle().destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
        }
    }
}
