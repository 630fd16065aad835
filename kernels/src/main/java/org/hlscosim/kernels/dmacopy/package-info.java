/** A copy between any two byte addresses, over a DMA that moves only aligned lines. */
@NullMarked
package org.hlscosim.kernels.dmacopy;

import org.jspecify.annotations.NullMarked;
