/** How both matrix kernels cut a product into tiles, and which core of an ET-SoC-1 owns each. */
@NullMarked
package org.hlscosim.kernels.tiling;

import org.jspecify.annotations.NullMarked;
