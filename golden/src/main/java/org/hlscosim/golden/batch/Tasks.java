package org.hlscosim.golden.batch;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Background work that never keeps the JVM alive, and whose failures arrive as they were thrown. */
public final class Tasks {
    private Tasks() {}

    public static Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "hlscosim");
        thread.setDaemon(true);
        return thread;
    }

    /** Starts work on a thread of its own. */
    public static <T> CompletableFuture<T> start(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> daemon(task).start());
    }

    public static <T> T await(CompletableFuture<T> task) {
        try {
            return task.join();
        } catch (CompletionException wrapper) {
            if (wrapper.getCause() instanceof RuntimeException failure) {
                throw failure;
            }
            if (wrapper.getCause() instanceof Error failure) {
                throw failure;
            }
            throw wrapper;
        }
    }
}
