package org.hlscosim.model.stimulus;

/** Shapes generated cases. It keeps no state: a case depends on its draft alone, whichever thread builds it. */
@FunctionalInterface
public interface Stimulus {
    /** Chooses arguments and fills memories and streams. Calls should be legal, or break a rule that the twin asserts. */
    void shape(Draft draft);
}
