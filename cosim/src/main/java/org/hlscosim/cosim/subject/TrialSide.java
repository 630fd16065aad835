package org.hlscosim.cosim.subject;

import java.util.function.Supplier;
import org.hlscosim.model.run.Implementation;

/**
 * The C++ on which trial calls run: the reference, or else the kernel.
 *
 * @param impatient the same with a short timeout, for calls that may well never return
 * @param polls whether its source may ask a stream if it holds anything
 */
record TrialSide(Implementation usual, Supplier<Implementation> impatient, boolean polls, boolean hasState) {
    /** The side for a call that is given less than it may want. One that polls may then wait for ever. */
    Implementation forRisks() {
        return polls ? impatient.get() : usual;
    }
}
