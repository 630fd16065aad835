/** Kernels, and the interfaces through which the harness knows them. */
@NullMarked
package org.hlscosim.model;

import org.jspecify.annotations.NullMarked;
