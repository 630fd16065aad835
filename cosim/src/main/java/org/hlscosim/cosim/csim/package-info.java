/** Compiled C++ as an implementation: the adapter, and the workers that run it. */
@NullMarked
package org.hlscosim.cosim.csim;

import org.jspecify.annotations.NullMarked;
