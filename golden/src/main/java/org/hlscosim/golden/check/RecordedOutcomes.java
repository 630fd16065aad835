package org.hlscosim.golden.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;

/** Answers each case of a vector file with the outcome that the file gives. */
public final class RecordedOutcomes implements Implementation {
    @Override
    public String name() {
        return "vectors";
    }

    @Override
    public List<Outcome> run(List<Case> cases) {
        List<Outcome> outcomes = new ArrayList<>(cases.size());
        for (Case given : cases) {
            outcomes.add(Objects.requireNonNull(given.recorded(), "a case that came from no vector file"));
        }
        return outcomes;
    }
}
