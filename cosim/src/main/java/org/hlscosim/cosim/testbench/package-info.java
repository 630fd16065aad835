/** Builds and runs a user's own C++ testbench. */
@NullMarked
package org.hlscosim.cosim.testbench;

import org.jspecify.annotations.NullMarked;
