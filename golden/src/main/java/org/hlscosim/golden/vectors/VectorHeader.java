package org.hlscosim.golden.vectors;

import java.util.Map;

/**
 * What a vector file says about itself.
 *
 * @param source free text on where the vectors came from
 * @param config its settings as text, still to be parsed by the kernel's keys
 */
public record VectorHeader(String kernel, String source, Map<String, String> config) {
    static final String FORMAT = "hlscosim-vectors";
    static final int VERSION = 1;
}
