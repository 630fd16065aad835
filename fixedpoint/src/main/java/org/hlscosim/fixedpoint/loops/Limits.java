package org.hlscosim.fixedpoint.loops;

/**
 * An overflow mode as constants, for one lane or one digit. A value outside {@code min..max} keeps its {@code kept} bits,
 * under the pattern {@code below} or {@code above}.
 */
public record Limits(long min, long max, long kept, long below, long above) {}
