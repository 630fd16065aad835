package org.hlscosim.golden.vectors;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.hlscosim.golden.batch.CaseSource;
import org.hlscosim.model.Design;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Golden;

/** Static variables in a plain testbench, which cannot start them afresh between calls. */
public final class Statics {

    private Statics() {}

    /** Whether the golden remembers anything from call to call, which it shows by having a {@code reset}. */
    public static boolean keptBy(Design design) {
        try {
            return design.newGolden().getClass().getMethod("reset").getDeclaringClass() != Golden.class;
        } catch (NoSuchMethodException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** The same cases as one sequence, in which each continues the one before. */
    public static CaseSource chained(CaseSource cases) {
        return () -> {
            List<Case> all = new ArrayList<>();
            for (Supplier<List<Case>> batch = cases.nextBatch(); batch != null; batch = cases.nextBatch()) {
                for (Case next : batch.get()) {
                    all.add(new Case(
                            next.name(), next.arguments(), next.memories(), next.streams(), !all.isEmpty(), null));
                }
            }
            return all.isEmpty() ? null : () -> all;
        };
    }
}
