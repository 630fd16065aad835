package org.hlscosim.cosim.profile;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;

/** Keeps from the C++ the calls that its golden refuses, which complete having done nothing. */
public record LegalCalls(Implementation golden, Implementation csim) implements Implementation {
    @Override
    public String name() {
        return csim.name();
    }

    @Override
    public List<Outcome> run(List<Case> cases) {
        List<Outcome> wanted = golden.run(cases);
        List<Case> legal = new ArrayList<>();
        boolean inSequence = false;
        for (int i = 0; i < wanted.size(); i++) {
            Case call = cases.get(i);
            inSequence &= call.continues();
            if (!(wanted.get(i) instanceof Outcome.Refused)) {
                legal.add(inSequence ? call : call.standingAlone());
                inSequence = true;
            }
        }
        Iterator<Outcome> got = (legal.isEmpty() ? List.<Outcome>of() : csim.run(legal)).iterator();
        List<Outcome> outcomes = new ArrayList<>();
        for (int i = 0; i < wanted.size(); i++) {
            Case call = cases.get(i);
            Outcome outcome = wanted.get(i) instanceof Outcome.Refused
                    ? new Outcome.Completed(call.memories(), call.streams(), List.of(), Map.of())
                    : got.next();
            outcomes.add(outcome);
            if (outcome instanceof Outcome.Stopped) {
                break;
            }
        }
        return outcomes;
    }
}
