package org.hlscosim.golden.sweep;

import java.util.List;

/**
 * One thing that varies on its own: a key, or a width or mode inside a key's type.
 *
 * @param name as in {@code DATA_BW}, or {@code ACC_T.I} for the integer bits of a type
 */
public record Axis(String name, List<String> values) {}
