package org.hlscosim.golden.check;

/**
 * One thing on which the two sides differ.
 *
 * @param place as in {@code Y[0][0].re (mem word 4, bits 7:0)}
 */
public record Mismatch(String place, String expected, String actual) {}
