package org.hlscosim.model.timing;

import java.util.function.UnaryOperator;
import org.hlscosim.axi.PortOptions;

/**
 * What lies between a kernel and its data.
 *
 * @param adapter the user's changes to each port's options
 * @param memoryLatency the cycles that a memory takes beyond answering in the next one
 */
public record BusSetup(UnaryOperator<PortOptions> adapter, int memoryLatency) {}
