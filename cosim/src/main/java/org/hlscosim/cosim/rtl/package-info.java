/** Verilog as an implementation: its build under Verilator, the match of its ports to a signature, and its workers. */
@NullMarked
package org.hlscosim.cosim.rtl;

import org.jspecify.annotations.NullMarked;
