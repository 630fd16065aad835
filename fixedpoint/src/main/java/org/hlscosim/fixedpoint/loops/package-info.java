/** The primitive loops behind the bulk types; not an API.
 *
 * <p>Each is shaped so that the JIT of JDK 17 turns it into vector instructions: one element size, the same index in
 * every array, a small body and no branch. That compiler leaves {@code Math.min} and {@code Math.max} on integers
 * scalar, hence the sign masks. */
@NullMarked
package org.hlscosim.fixedpoint.loops;

import org.jspecify.annotations.NullMarked;
