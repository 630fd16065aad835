package org.hlscosim.cosim.glue;

import java.util.List;

/**
 * What a testbench needs in order to call a kernel.
 *
 * @param included the source that it includes ahead of the glue, or empty for a kernel in C
 * @param compiledApart the sources that must be compiled beside it
 * @param headers what the glue needs after the source
 */
public record KernelCall(String included, List<String> compiledApart, List<String> headers, String glue) {}
