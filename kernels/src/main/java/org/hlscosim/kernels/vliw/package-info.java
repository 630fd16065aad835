/** TILE-Gx VLIW bundles: instruction templates, packing, slot assignment, encoding and disassembly. */
@NullMarked
package org.hlscosim.kernels.vliw;

import org.jspecify.annotations.NullMarked;
