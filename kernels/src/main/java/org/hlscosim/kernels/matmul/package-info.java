/** What gemm and sgemm share: the launch and its checks, the walk over tiles, and the shapes of generated cases. */
@NullMarked
package org.hlscosim.kernels.matmul;

import org.jspecify.annotations.NullMarked;
