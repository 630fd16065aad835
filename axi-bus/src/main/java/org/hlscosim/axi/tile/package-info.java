/** Tile addressing of the PTO instruction set: elements of 4 to 64 bits, found by stride, index or displacement. */
@NullMarked
package org.hlscosim.axi.tile;

import org.jspecify.annotations.NullMarked;
