/** VMAC: a complex fixed-point vector engine behind one m_axi port. */
@NullMarked
package org.hlscosim.kernels.vmac;

import org.jspecify.annotations.NullMarked;
