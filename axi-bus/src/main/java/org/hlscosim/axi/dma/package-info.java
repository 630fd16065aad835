/** Byte-granular access over a DMA that moves only aligned 8-byte lines, as a UPMEM processor reaches its MRAM. */
@NullMarked
package org.hlscosim.axi.dma;

import org.jspecify.annotations.NullMarked;
