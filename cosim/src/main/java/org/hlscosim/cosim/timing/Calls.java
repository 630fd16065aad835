package org.hlscosim.cosim.timing;

import java.util.Map;
import java.util.Optional;
import org.hlscosim.golden.stimulus.ArgumentBounds;
import org.hlscosim.golden.stimulus.GeneratedCases;
import org.hlscosim.model.Design;
import org.hlscosim.model.input.BadInputException;
import org.hlscosim.model.run.Golden;
import org.hlscosim.model.stimulus.Bound;
import org.hlscosim.model.stimulus.Draft;
import org.hlscosim.model.timing.ObservedCall;
import org.hlscosim.model.timing.Schedule;

/** Completes some given arguments into a call, and runs it on the golden. */
final class Calls {
    private static final int CASES_TRIED = 50;

    private final Design design;
    private final Golden golden;

    Calls(Design design) {
        this.design = design;
        golden = design.newGolden();
    }

    ObservedCall with(Map<String, String> arguments) {
        Map<String, Bound> pins = ArgumentBounds.parse(design.signature(), arguments);
        pins.forEach((name, bound) -> {
            if (!bound.min().equals(bound.max())) {
                throw new BadInputException("argument " + name + "=" + bound + ": timing takes one value, not a range");
            }
        });
        Optional<Schedule> schedule = design.schedule();
        if (schedule.isEmpty()) {
            return firstUsefulCase(new GeneratedCases(design, pins, GeneratedCases.DEFAULT_SEED, CASES_TRIED));
        }
        Draft draft = new Draft(design.signature(), pins, GeneratedCases.DEFAULT_SEED, 0);
        schedule.get().shapeTypicalCall(draft);
        return ObservedCall.of(golden, design.signature(), draft.toCase());
    }

    /** A stimulus also makes empty and illegal calls. If it makes nothing else, the first one stands. */
    private ObservedCall firstUsefulCase(GeneratedCases cases) {
        for (int index = 0; index < CASES_TRIED; index++) {
            Optional<ObservedCall> call = ObservedCall.ifLegal(golden, design.signature(), cases.get(index));
            if (call.isPresent() && call.get().usesBus()) {
                return call.get();
            }
        }
        return ObservedCall.of(golden, design.signature(), cases.get(0));
    }
}
