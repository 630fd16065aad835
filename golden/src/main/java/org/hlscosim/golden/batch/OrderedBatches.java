package org.hlscosim.golden.batch;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.hlscosim.model.run.Case;

/** Works on batches in parallel, a few ahead, so that results do not depend on the number of threads. */
public final class OrderedBatches {
    private OrderedBatches() {}

    /** Gives each batch's result, in order and on the calling thread, to {@code goOn} until it answers false. */
    public static <R> void run(CaseSource source, int threads, Function<List<Case>, R> work, Predicate<R> goOn) {
        ExecutorService pool = Executors.newFixedThreadPool(threads, Tasks::daemon);
        try {
            Queue<CompletableFuture<R>> running = new ArrayDeque<>();
            for (Supplier<List<Case>> next = source.nextBatch(); next != null; next = source.nextBatch()) {
                Supplier<List<Case>> batch = next;
                running.add(CompletableFuture.supplyAsync(() -> work.apply(batch.get()), pool));
                if (running.size() > threads && !goOn.test(Tasks.await(running.remove()))) {
                    return;
                }
            }
            for (CompletableFuture<R> rest : running) {
                if (!goOn.test(Tasks.await(rest))) {
                    return;
                }
            }
        } finally {
            pool.shutdownNow();
        }
    }
}
