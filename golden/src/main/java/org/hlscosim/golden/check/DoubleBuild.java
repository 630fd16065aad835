package org.hlscosim.golden.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hlscosim.axi.Fault;
import org.hlscosim.model.run.Case;
import org.hlscosim.model.run.Cause;
import org.hlscosim.model.run.Implementation;
import org.hlscosim.model.run.Outcome;

/**
 * Two builds of one kernel, whose uninitialised native variables start differently. A call on which they disagree
 * depends on such a variable, unless the second caught an index outside an array.
 */
public record DoubleBuild(Implementation first, Implementation second) implements Implementation {
    /** Both builds of {@code code}, if it has two. */
    public static Implementation of(Implementation code) {
        return code.secondBuild()
                .<Implementation>map(second -> new DoubleBuild(code, second))
                .orElse(code);
    }

    @Override
    public boolean checks(Fault.Kind fault) {
        return first.checks(fault);
    }

    @Override
    public Optional<Path> library() {
        return first.library();
    }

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
        while (completed < outcomes.size() && !(outcomes.get(completed) instanceof Outcome.Stopped)) {
            completed++;
        }
        List<Outcome> again = completed == 0 ? List.of() : second.run(cases.subList(0, completed));
        for (int i = 0; i < again.size(); i++) {
            if (!agree(again.get(i), outcomes.get(i))) {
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

    private static boolean agree(Outcome one, Outcome other) {
        return (one instanceof Outcome.Completed first && other instanceof Outcome.Completed second)
                ? first.hasValuesOf(second)
                : one.equals(other);
    }

    @Override
    public void close() {
        first.close();
        second.close();
    }
}
