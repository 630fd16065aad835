package org.hlscosim.cosim.subject;

import java.util.ArrayList;
import java.util.List;
import org.hlscosim.cosim.build.Compilation;
import org.hlscosim.cosim.build.Toolchain;
import org.hlscosim.cosim.csim.CsimOptions;
import org.hlscosim.cosim.csim.WorkerPool;
import org.hlscosim.cosim.project.Project;

/** The builds and workers of one subject, which end together. */
final class Workshop implements AutoCloseable {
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
        WorkerPool pool = new WorkerPool(compilation, options, project.data());
        pools.add(pool);
        return pool;
    }

    @Override
    public void close() {
        pools.forEach(WorkerPool::close);
        compilation.close();
    }
}
