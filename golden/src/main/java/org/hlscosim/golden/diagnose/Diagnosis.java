package org.hlscosim.golden.diagnose;

import java.util.Optional;
import org.hlscosim.model.run.Cause;

/** A cause, and the evidence for it in a sentence or two, without the last full stop. */
record Diagnosis(Cause cause, String explanation) {
    static Optional<Diagnosis> when(boolean holds, Cause cause, String explanation) {
        return holds ? Optional.of(new Diagnosis(cause, explanation)) : Optional.empty();
    }
}
