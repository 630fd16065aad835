package org.hlscosim.cosim.subject;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.hlscosim.cosim.build.Compilation;
import org.hlscosim.cosim.build.Toolchain;
import org.hlscosim.cosim.csim.CsimOptions;
import org.hlscosim.cosim.csim.WorkerPool;
import org.hlscosim.cosim.project.Project;

/** The builds and workers of one subject, which end together. */
final class Workshop implements AutoCloseable {
    private static final Duration SHORT_TIMEOUT = Duration.ofSeconds(2);

    private final Compilation compilation;
    private final CsimOptions options;
    private final List<WorkerPool> pools = new ArrayList<>();

    Workshop(Toolchain tools, CsimOptions options) {
        this.compilation = new Compilation(tools);
        this.options = options;
    }

    Compilation compilation() {
        return compilation;
    }

    /** Workers for one build. Started early, they are ready when the compiler is. */
    WorkerPool startWorkers(Project project) {
        return start(project, options);
    }

    /** Workers that give up on a call within seconds, and drop what it prints. */
    WorkerPool startImpatientWorkers(Project project) {
        return start(
                project,
                new CsimOptions(
                        options.source(),
                        options.includeFolders(),
                        options.compilerFlags(),
                        options.keysGiven(),
                        Collections.min(List.of(options.timeout(), SHORT_TIMEOUT)),
                        null));
    }

    private WorkerPool start(Project project, CsimOptions chosen) {
        WorkerPool pool = new WorkerPool(compilation, chosen, project.data());
        pools.add(pool);
        return pool;
    }

    @Override
    public void close() {
        pools.forEach(WorkerPool::close);
        compilation.close();
    }
}
