package org.hlscosim.golden.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.hlscosim.model.Design;
import org.hlscosim.model.run.Call;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Cause;
import org.hlscosim.model.run.Golden;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;

/** A design's Java golden. */
public final class GoldenImplementation implements Implementation {
    private final Design design;
    private final Queue<Golden> idle = new ConcurrentLinkedQueue<>();

    public GoldenImplementation(Design design) {
        this.design = design;
    }

    @Override
    public String name() {
        return "golden";
    }

    @Override
    public List<Outcome> run(List<Case> cases) {
        Golden reused = idle.poll();
        Golden golden = reused == null ? design.newGolden() : reused;
        List<Outcome> outcomes = new ArrayList<>(cases.size());
        try {
            for (Case given : cases) {
                outcomes.add(Call.run(golden, design.signature(), given));
            }
            idle.add(golden);
        } catch (RuntimeException | AssertionError | StackOverflowError thrown) {
            StackTraceElement[] frames = thrown.getStackTrace();
            outcomes.add(new Outcome.Stopped(
                    Cause.CRASH, "threw " + thrown + (frames.length > 0 ? " at " + frames[0] : "")));
        }
        return outcomes;
    }
}
