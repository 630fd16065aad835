package org.hlscosim.model;

import java.util.function.Function;
import org.hlscosim.fixedpoint.FixedFormat;
import org.hlscosim.model.run.Golden;

/**
 * A type of a kernel's datapath. Diagnosis tries the golden with others in its place, to see which the C++ behaves as.
 *
 * @param role as in {@code the accumulator}
 * @param inMemory whether a layout in memory fixes its width
 */
public record InnerType(String role, FixedFormat format, boolean inMemory, Function<FixedFormat, Golden> goldenWith) {}
