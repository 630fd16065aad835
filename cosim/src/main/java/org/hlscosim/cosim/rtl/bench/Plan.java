package org.hlscosim.cosim.rtl.bench;

import java.io.Serializable;
import java.util.List;

/**
 * All that a worker needs to run calls. It sees a call as numbered <i>slots</i>: an image for each argument, result,
 * memory and stream.
 *
 * @param units the size of the array of pins
 */
public record Plan(int units, Control control, List<Wiring> wirings, Conditions conditions, boolean showsOutput)
        implements Serializable {}
