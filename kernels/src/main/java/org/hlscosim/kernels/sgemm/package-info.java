/** The binary32 matrix product of the ET-SoC-1 tensor unit. */
@NullMarked
package org.hlscosim.kernels.sgemm;

import org.jspecify.annotations.NullMarked;
