package org.hlscosim.fixedpoint.loops;

/**
 * Has HotSpot compile each loop by itself. Inlined into a large caller, a loop meets constants and an order of operands
 * that differ from run to run, and JDK 17 then often leaves it scalar.
 *
 * <p>This is never thrown. HotSpot does not inline the methods of a {@link Throwable} below the first level, and offers
 * no other way to ask for that. So what a loop calls must lie in another class, as {@link Masks} does.
 */
abstract class Loops extends Throwable {}
