/**
 * The primitive loops behind the bulk types; not an API.
 *
 * <p>They are shaped so that JDK 17 compiles them to vector instructions. A loop that it rejects is ten times slower,
 * so run {@code bench/run} after any change. It wants:
 *
 * <ul>
 *   <li>one element size, the same index in every array, and no branch;
 *   <li>sign masks in place of {@code Math.min} and {@code Math.max};
 *   <li>no sum, AND or XOR of two computed values, whose order it may swap in some lanes: one side should be a load or a
 *       constant, or else write a difference;
 *   <li>masks that arrive ready made, not computed from a shift count that the loop uses too.
 * </ul>
 */
@NullMarked
package org.hlscosim.fixedpoint.loops;

import org.jspecify.annotations.NullMarked;
