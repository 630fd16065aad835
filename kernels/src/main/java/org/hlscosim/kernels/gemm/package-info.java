/** A tiled matrix product on ap types. */
@NullMarked
package org.hlscosim.kernels.gemm;

import org.jspecify.annotations.NullMarked;
