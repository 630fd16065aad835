/** Tile copy, gather and scatter with the addressing of the PTO instruction set. */
@NullMarked
package org.hlscosim.kernels.tilemove;

import org.jspecify.annotations.NullMarked;
