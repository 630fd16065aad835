package org.hlscosim.golden.batch;

import java.util.List;
import java.util.function.Supplier;
import org.hlscosim.model.run.Case;
import org.jspecify.annotations.Nullable;

/** Cases in order. Where a batch ends depends on the cases alone, and never inside a run that shares statics. */
@FunctionalInterface
public interface CaseSource {
    /** Enough cases to hide the cost of crossing to a worker. */
    int BATCH_CASES = 256;

    /** A batch ends early once its images are this large. */
    int BATCH_BYTES = 1 << 20;

    /** The next batch, which any thread may build, or null at the end. */
    @Nullable
    Supplier<List<Case>> nextBatch();
}
