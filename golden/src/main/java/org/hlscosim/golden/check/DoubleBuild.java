package org.hlscosim.golden.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Cause;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;

/**
 * Two builds of one kernel, whose uninitialised native variables start differently. A call on which they disagree
 * depends on such a variable, unless the second caught an index outside an array.
 */
public record DoubleBuild(Implementation first, Implementation second) implements Implementation {
    @Override
    public String name() {
        return first.name();
    }

    @Override
    public Map<String, String> provenance() {
        return first.provenance();
    }

    @Override
    public List<Outcome> run(List<Case> cases) {
        List<Outcome> outcomes = new ArrayList<>(first.run(cases));
        int completed = 0;
        while (completed < outcomes.size() && outcomes.get(completed) instanceof Outcome.Completed) {
            completed++;
        }
        List<Outcome> again = completed == 0 ? List.of() : second.run(cases.subList(0, completed));
        for (int i = 0; i < again.size(); i++) {
            if (!values(again.get(i)).equals(values(outcomes.get(i)))) {
                outcomes.subList(i, outcomes.size()).clear();
                outcomes.add(
                        again.get(i) instanceof Outcome.Stopped stopped && stopped.cause() == Cause.OUT_OF_BOUNDS
                                ? stopped
                                : new Outcome.Stopped(
                                        Cause.UNINITIALISED,
                                        "gives outputs that depend on what its uninitialised variables hold"));
                break;
            }
        }
        return outcomes;
    }

    /** Other flags may move a load, so the builds need not agree on the bus. */
    private static Object values(Outcome outcome) {
        return outcome instanceof Outcome.Completed call
                ? List.of(call.memories(), call.streams(), call.results())
                : outcome;
    }

    @Override
    public void close() {
        first.close();
        second.close();
    }
}
