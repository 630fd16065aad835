/** The Java side of calls from a C or C++ testbench, and the headers that lead it here. */
@NullMarked
package org.hlscosim.cosim.bridge;

import org.jspecify.annotations.NullMarked;
