package org.hlscosim.golden.sweep;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.hlscosim.golden.batch.AtExit;
import org.hlscosim.golden.batch.Tasks;
import org.hlscosim.golden.files.FileProblem;
import org.hlscosim.model.input.BadInputException;
import org.jspecify.annotations.Nullable;

/** The points of a study as they are measured, here or by other processes that share its journal. */
public final class Sweep {
    private final Study study;
    private final Journal journal;
    private final @Nullable PointResult[] results;
    private int done;

    /** A sweep that starts from what its journal holds. */
    public Sweep(Study study, Journal journal) {
        this.study = study;
        this.journal = journal;
        results = new PointResult[study.grid().size()];
        catchUp();
    }

    /** Takes in the points that other processes have recorded. */
    public void catchUp() {
        journal.read(this::put);
    }

    private synchronized void put(int point, PointResult result) {
        done += results[point] == null ? 1 : 0;
        results[point] = result;
    }

    public synchronized int done() {
        return done;
    }

    public synchronized int[] missing() {
        return IntStream.range(0, results.length)
                .filter(point -> results[point] == null)
                .toArray();
    }

    /** Measures these points, and tells {@code progress}, on one thread at a time, how many are done in all. */
    public void measure(int[] points, int threads, LongConsumer progress) {
        Tasks.forEach(points.length, threads, position -> {
            PointResult result = measure(points[position]);
            journal.add(points[position], result);
            synchronized (this) {
                put(points[position], result);
                progress.accept(done);
            }
        });
    }

    private PointResult measure(int point) {
        try {
            return study.measure(study.grid().at(point));
        } catch (BadInputException illegal) {
            AtExit.haltIfExiting();
            // To pass over a point for a full disk would name a dearer one as the cheapest.
            if (FileProblem.isBehind(illegal)) {
                throw illegal;
            }
            return new PointResult.Illegal(String.valueOf(illegal.getMessage()).intern());
        }
    }

    /** Every point's result, once none is missing. */
    public synchronized List<PointResult> results() {
        return Arrays.stream(results)
                .map(result -> Objects.requireNonNull(result))
                .toList();
    }
}
