/** Vectors for those who have no hlscosim: memory images for Verilog, and a self-checking C++ testbench. */
@NullMarked
package org.hlscosim.cosim.export;

import org.jspecify.annotations.NullMarked;
