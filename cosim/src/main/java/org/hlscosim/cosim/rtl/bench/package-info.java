/** The testbench around a Verilated model. It runs in a worker process, which gets its plan serialized. */
@NullMarked
package org.hlscosim.cosim.rtl.bench;

import org.jspecify.annotations.NullMarked;
