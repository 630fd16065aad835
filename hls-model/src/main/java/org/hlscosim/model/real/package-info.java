/** A kernel as arithmetic on real numbers: what a sweep needs to measure its error, its overflows and its cost. */
@NullMarked
package org.hlscosim.model.real;

import org.jspecify.annotations.NullMarked;
