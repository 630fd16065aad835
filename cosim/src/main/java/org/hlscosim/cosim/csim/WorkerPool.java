package org.hlscosim.cosim.csim;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import org.hlscosim.cosim.build.Compilation;

/** Workers for whichever threads ask. Another is started only once waiting has cost about as much as starting one. */
public final class WorkerPool implements AutoCloseable {
    private static final long START_COST_NANOS = TimeUnit.MILLISECONDS.toNanos(150);

    private final Path scratch;
    private final Path workingFolder;
    private final CsimOptions options;
    private final Set<Worker> all = new HashSet<>();
    private final Queue<Worker> idle = new ArrayDeque<>();
    private final List<WorkerPool> others = new ArrayList<>();
    private long waitedNanos;
    private boolean closed;

    /** Starts the first worker at once, in a folder of its own with copies of the data files and folders. */
    public WorkerPool(Compilation compilation, CsimOptions options, List<Path> data) {
        this(compilation.scratch().folder(), compilation.scratch().stage(data), options);
    }

    private WorkerPool(Path scratch, Path workingFolder, CsimOptions options) {
        this.options = options;
        this.scratch = scratch;
        this.workingFolder = workingFolder;
        idle.add(start());
    }

    /** Workers for another build of the same kernel, whose output would only repeat that of these. They end with these at the latest. */
    synchronized WorkerPool another() {
        WorkerPool other = new WorkerPool(scratch, workingFolder, options.withoutOutput());
        others.add(other);
        return other;
    }

    synchronized Worker take() {
        try {
            while (!closed && idle.isEmpty() && !all.isEmpty() && waitedNanos < START_COST_NANOS) {
                long before = System.nanoTime();
                TimeUnit.NANOSECONDS.timedWait(this, START_COST_NANOS - waitedNanos);
                waitedNanos += System.nanoTime() - before;
            }
        } catch (InterruptedException abandoned) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        if (closed) {
            throw new CancellationException();
        }
        return idle.isEmpty() ? start() : idle.remove();
    }

    synchronized void giveBack(Worker worker) {
        if (worker.isUsable() && !closed && !worker.isWorn()) {
            idle.add(worker);
        } else {
            all.remove(worker);
            worker.stop(0);
        }
        notifyAll();
    }

    private Worker start() {
        Worker worker = new Worker(scratch, workingFolder, options);
        all.add(worker);
        waitedNanos = 0;
        return worker;
    }

    @Override
    public synchronized void close() {
        closed = true;
        others.forEach(WorkerPool::close);
        all.forEach(worker -> worker.stop(0));
        notifyAll();
    }
}
