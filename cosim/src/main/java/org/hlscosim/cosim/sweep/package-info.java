/** Sweeps that need a compiler or a cluster, and the reports of every sweep. */
@NullMarked
package org.hlscosim.cosim.sweep;

import org.jspecify.annotations.NullMarked;
