package org.hlscosim.golden.check;

import java.util.ArrayList;
import java.util.List;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;

/**
 * One side's outcomes for the cases that were routed to it. It runs them together on the first request, and after a
 * crash goes on only if asked, so that a run which has found enough pays for no more.
 */
final class OutcomeStream {
    private final Implementation side;
    private final List<Case> cases = new ArrayList<>();
    private final List<Outcome> outcomes = new ArrayList<>();
    private boolean inSequence;

    OutcomeStream(Implementation side) {
        this.side = side;
    }

    /** Call for every case in order. Returns the ticket for {@link #outcome}, or -1 if it was not wanted. */
    int offer(Case given, boolean wanted) {
        inSequence &= given.continues();
        if (!wanted) {
            return -1;
        }
        // If the sequence's first calls went elsewhere, this one must not inherit an earlier sequence's statics.
        cases.add(given.continues() && !inSequence ? given.standingAlone() : given);
        inSequence = true;
        return cases.size() - 1;
    }

    Outcome outcome(int ticket) {
        while (outcomes.size() <= ticket) {
            List<Outcome> more = side.run(cases.subList(outcomes.size(), cases.size()));
            if (more.isEmpty()) {
                throw new IllegalStateException(side.name() + " gave no outcome");
            }
            outcomes.addAll(more);
        }
        return outcomes.get(ticket);
    }
}
