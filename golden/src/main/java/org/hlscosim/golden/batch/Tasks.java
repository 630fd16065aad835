package org.hlscosim.golden.batch;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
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

    /** Does the work for each position below {@code count}, on several threads. The first failure stops them all. */
    public static void forEach(int count, int threads, IntConsumer work) {
        AtomicInteger next = new AtomicInteger();
        List<CompletableFuture<Boolean>> running = new ArrayList<>();
        for (int thread = 0; thread < Math.min(threads, count); thread++) {
            running.add(start(() -> {
                try {
                    for (int position = next.getAndIncrement(); position < count; position = next.getAndIncrement()) {
                        work.accept(position);
                    }
                    return true;
                } finally {
                    next.set(count);
                }
            }));
        }
        await(CompletableFuture.allOf(running.toArray(CompletableFuture<?>[]::new)));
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
