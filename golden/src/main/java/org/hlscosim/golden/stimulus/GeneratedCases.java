package org.hlscosim.golden.stimulus;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.hlscosim.golden.batch.CaseSource;
import org.hlscosim.model.Design;
import org.hlscosim.model.port.Signature;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.stimulus.Bound;
import org.hlscosim.model.stimulus.Draft;
import org.hlscosim.model.stimulus.Stimulus;
import org.jspecify.annotations.Nullable;

/** The cases of a seed. Each depends only on the design, the bounds, the seed and its own position. */
public final class GeneratedCases implements CaseSource {
    public static final long DEFAULT_SEED = 1;

    /** The first batch is short; it shows how large the cases are. */
    private static final int FIRST_BATCH_CASES = 8;

    private final Signature signature;
    private final Stimulus stimulus;
    private final Map<String, Bound> bounds;
    private final long seed;
    private final long count;
    private long next;
    private long batchCases;

    public GeneratedCases(Design design, Map<String, Bound> bounds, long seed, long count) {
        this.signature = design.signature();
        this.stimulus = design.stimulus();
        this.bounds = Map.copyOf(bounds);
        this.seed = seed;
        this.count = count;
    }

    /** The case at a position, from 0. */
    public Case get(long index) {
        Draft draft = new Draft(signature, bounds, seed, index);
        stimulus.shape(draft);
        return draft.toCase(stimulus.continues(index));
    }

    @Override
    public @Nullable Supplier<List<Case>> nextBatch() {
        if (next >= count) {
            return null;
        }
        if (next == 0) {
            List<Case> first = firstBatch();
            return () -> first;
        }
        long start = next;
        next += Math.min(batchCases, count - start);
        while (continuesAt(next)) {
            next++;
        }
        long end = next;
        return () -> {
            List<Case> batch = new ArrayList<>();
            for (long index = start; index < end; index++) {
                batch.add(get(index));
            }
            return batch;
        };
    }

    private boolean continuesAt(long index) {
        return index < count && stimulus.continues(index);
    }

    private List<Case> firstBatch() {
        List<Case> batch = new ArrayList<>();
        long bytes = 1;
        while (continuesAt(next) || (next < Math.min(count, FIRST_BATCH_CASES) && bytes < BATCH_BYTES)) {
            Case drawn = get(next++);
            batch.add(drawn);
            bytes += drawn.sizeInBytes();
        }
        batchCases = Math.max(1, Math.min(BATCH_CASES, BATCH_BYTES * next / bytes));
        return batch;
    }
}
