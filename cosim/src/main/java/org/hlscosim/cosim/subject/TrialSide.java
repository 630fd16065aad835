package org.hlscosim.cosim.subject;

import java.util.function.Supplier;
import org.hlscosim.model.run.Implementation;

/**
 * The C++ on which trial calls run: the reference, or else the kernel.
 *
 * @param impatient the same with a short timeout, for calls that may well never return
 * @param polls whether its source may ask a stream if it holds anything
 */
record TrialSide(Implementation usual, Supplier<Implementation> impatient, boolean polls, boolean hasState) {}
