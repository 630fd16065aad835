package org.hlscosim.golden.batch;

import java.util.concurrent.CompletableFuture;

/** Work that is done on closing, or else when a signal such as Ctrl-C ends the JVM. It must bear being done twice. */
public final class AtExit implements AutoCloseable {
    private final Runnable cleanUp;
    private final Thread hook;

    public AtExit(Runnable cleanUp) {
        this.cleanUp = cleanUp;
        hook = new Thread(cleanUp);
        try {
            Runtime.getRuntime().addShutdownHook(hook);
        } catch (IllegalStateException exiting) {
            cleanUp.run();
            throw exiting;
        }
    }

    /** Never returns if the JVM is ending: whatever fails then is the clean-up's doing, and no result. */
    public static void haltIfExiting() {
        if (!unhook(Thread.currentThread())) {
            new CompletableFuture<>().join();
        }
    }

    @Override
    public void close() {
        cleanUp.run();
        unhook(hook);
    }

    private static boolean unhook(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
            return true;
        } catch (IllegalStateException exiting) {
            return false;
        }
    }
}
