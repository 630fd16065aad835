package org.hlscosim.model.stimulus;

import org.hlscosim.model.port.Leaf;
import org.hlscosim.model.port.ScalarType;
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

    /** A changed case, mended where it can be: lengths follow their arguments, and data keeps to its ranges. */
    default Case mended(Case call) {
        return call;
    }

    /** Whether an argument, or a field of one, is a number to compute with, and no length, address or mode. */
    default boolean isData(String argument, Leaf leaf) {
        return leaf.type().kind() == ScalarType.Kind.FIXED;
    }
}
