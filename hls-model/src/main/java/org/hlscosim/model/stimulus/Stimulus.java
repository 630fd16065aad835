package org.hlscosim.model.stimulus;

import org.hlscosim.model.run.Case;

/** Shapes generated cases. It keeps no state: a case depends on its draft alone, whichever thread builds it. */
@FunctionalInterface
public interface Stimulus {
    /** Chooses arguments and fills memories and streams. Calls should be legal, or break a rule that the twin asserts. */
    void shape(Draft draft);

    /** Whether a case keeps to what the user allows, as far as a golden could not tell by refusing it. */
    default boolean allows(Case call) {
        return true;
    }

    /** Whether the case at a position keeps the static variables of the one before. Never true of position 0. */
    default boolean continues(long index) {
        return false;
    }
}
